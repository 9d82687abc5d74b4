#include "core/epf/equations.h"

#include <fmt/core.h>

namespace epf {
namespace {

std::string numberText(const Decimal& number, Notation notation) {
  std::string text = number.text();
  const auto e = text.find('e');
  if (notation == Notation::Text || e == std::string::npos) return text;
  return fmt::format("{} \\times 10^{{{}}}", text.substr(0, e), text.substr(e + 1));
}

/// Builds a sum term by term, without zero terms and without factors of 1.
class Terms {
 public:
  explicit Terms(Notation notation) : notation_(notation) {}

  void add(const Decimal& factor, const std::string& of) {
    if (factor.isZero()) return;
    if (!text_.empty()) {
      text_ += factor.isNegative() ? " - " : " + ";
    } else if (factor.isNegative()) {
      text_ += "-";
    }
    if (factor.absolute() != Decimal(1)) {
      text_ +=
          numberText(factor.absolute(), notation_) + (notation_ == Notation::Latex ? "\\," : " ");
    }
    text_ += of;
  }

  [[nodiscard]] std::string text() const { return text_.empty() ? "0" : text_; }

 private:
  Notation notation_;
  std::string text_;
};

}  // namespace

std::string recurrenceText(const std::vector<Decimal>& weights, const Decimal& spacing,
                           const std::string& variable, Notation notation) {
  Terms terms(notation);
  for (std::size_t n = 1; n <= weights.size(); ++n) {
    terms.add(weights[n - 1], fmt::format("f({} - {}h)", variable, n > 1 ? std::to_string(n) : ""));
  }
  return fmt::format("f({}) = {},{}h = {}", variable, terms.text(),
                     notation == Notation::Latex ? " \\quad " : " ", numberText(spacing, notation));
}

std::string differentialEquationText(const std::vector<Decimal>& coefficients,
                                     const std::string& variable, Notation notation) {
  const auto derivative = [&](std::size_t k) {
    if (k <= 3) return fmt::format("f{}({})", std::string(k, '\''), variable);
    return notation == Notation::Latex ? fmt::format("f^{{({})}}({})", k, variable)
                                       : fmt::format("f^({})({})", k, variable);
  };
  Terms terms(notation);
  for (std::size_t k = coefficients.size(); k-- > 0;) terms.add(coefficients[k], derivative(k));
  return derivative(coefficients.size()) + " = " + terms.text();
}

}  // namespace epf
