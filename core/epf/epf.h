#pragma once

#include <complex>
#include <memory>
#include <string>
#include <vector>

#include "core/formula/function.h"

namespace epf {

class ExponentialPolynomial;

/// The refusal of a function that is well defined, but no epf.
class NotPredictable : public Refusal {
 public:
  NotPredictable(const std::string& part, Span place)
      : Refusal("At position " + std::to_string(place.begin + 1) + ": " + part +
                    " is not exactly predictable.",
                place),
        part_(std::make_shared<std::string>(part)) {}

  /// What spoils it, such as "exp(2t^4)".
  [[nodiscard]] const std::string& part() const { return *part_; }

 private:
  std::shared_ptr<const std::string> part_;  // so that copying the exception cannot throw
};

struct Exponent {
  std::complex<double> value;
  int multiplicity = 1;
};

/// An exactly predictable function, f(t) = Σ pⱼ(t) exp(λⱼt). Cheap to copy.
class Epf {
 public:
  /// Throws NotPredictable, or a Refusal where the class is past the limit.
  explicit Epf(const Function& function);

  /// The class: the fewest weights that predict f, Σ (deg pⱼ + 1).
  [[nodiscard]] int order() const;
  /// The λⱼ, both members of a conjugate pair, by rising frequency and then rate.
  [[nodiscard]] const std::vector<Exponent>& exponents() const;
  /// π/ω for the highest frequency ω, past which samples alias; infinite without oscillation.
  [[nodiscard]] double aliasingSpacing() const;
  /// Whether two exponents give one root exp(λh), so that fewer weights predict the samples.
  [[nodiscard]] bool rootsCoincideAt(double spacing) const;

  /// The normal form with at least `bits` bits, for core's own use.
  [[nodiscard]] std::shared_ptr<const ExponentialPolynomial> form(int bits) const;

 private:
  struct Data;
  std::shared_ptr<Data> data_;
};

}  // namespace epf
