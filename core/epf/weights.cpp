#include "core/epf/weights.h"

#include <gmpxx.h>

#include <map>
#include <mutex>

#include "core/base/refusal.h"
#include "core/numbers/ball.h"

namespace epf {

struct Weights::Data {
  Recipe recipe;
  std::vector<double> values;
  std::mutex mutex;
  std::map<int, Balls> computed;
};

Weights::Weights() : Weights(std::vector<double>()) {}

Weights::Weights(Recipe recipe) : data_(std::make_shared<Data>()) {
  data_->recipe = std::move(recipe);
  for (const Ball& weight : accurateTo(64)) data_->values.push_back(weight.toDouble());
}

Weights::Weights(std::vector<Decimal> exact)
    : Weights([exact = std::move(exact)](int bits) {
        Balls balls;
        for (const Decimal& weight : exact) balls.emplace_back(weight, bits);
        return balls;
      }) {}

Weights::Weights(std::vector<double> exact)
    : Weights([exact = std::move(exact)](int bits) {
        Balls balls;
        for (const double weight : exact) balls.push_back(Ball::exactly(weight, bits));
        return balls;
      }) {}

const std::vector<double>& Weights::values() const { return data_->values; }

std::vector<Decimal> Weights::decimals(int digits) const {
  std::vector<Decimal> result;
  for (const Ball& weight : accurateTo(bitsForDigits(digits))) {
    if (!weight.isFinite()) {
      throw Refusal("The weights are too large to compute; choose a smaller spacing h.");
    }
    result.push_back(weight.toDecimal(digits));
  }
  return result;
}

Balls Weights::computedWith(int bits) const {
  const int rounded = (bits + 63) / 64 * 64;  // whole limbs cost the same, and are shared more
  const std::scoped_lock lock(data_->mutex);
  auto found = data_->computed.find(rounded);
  if (found == data_->computed.end()) {
    found = data_->computed.emplace(rounded, data_->recipe(rounded)).first;
  }
  return found->second;
}

Balls Weights::accurateTo(int bits) const {
  return settle(bits, [this](int working) { return computedWith(working); });
}

Weights binomialWeights(int count) {
  std::vector<Decimal> weights;
  mpz_class choices = 1;
  for (int n = 1; n <= count; ++n) {
    choices = choices * (count - n + 1) / n;
    weights.push_back(Decimal::fromDigits((n % 2 == 0 ? "-" : "") + choices.get_str(), 0));
  }
  return Weights(std::move(weights));
}

Weights operator-(const Weights& a, const Weights& b) {
  return Weights([a, b](int bits) {
    Balls difference = a.computedWith(bits);
    const Balls subtracted = b.computedWith(bits);
    for (std::size_t n = 0; n < difference.size(); ++n) difference[n] -= subtracted.at(n);
    return difference;
  });
}

}  // namespace epf
