#include "core/formula/sampling.h"

#include <fmt/core.h>

#include <algorithm>
#include <cmath>
#include <sstream>

#include "core/base/limits.h"
#include "core/formula/parser.h"
#include "core/formula/sampler.h"

namespace epf {
namespace {

/// Eleven more than a double has, so that rounding to one almost never goes the wrong way.
constexpr int kDoubleBits = 64;

}  // namespace

std::vector<double> Grid::times(std::int64_t count) const {
  // Whole numbers below 2⁵³ and powers of ten up to 10²² are exact, so one division rounds right.
  const int decimals = -std::min({first.exponent(), spacing.exponent(), 0});
  const Decimal unit = Decimal::fromDigits("1", decimals);
  const double start = (first * unit).value();
  const double step = (spacing * unit).value();
  if (decimals > 22 || std::abs(start) + std::abs(step) * static_cast<double>(count) >= 0x1p53) {
    return sample(Function("t"), *this, count);
  }
  std::vector<double> result(count);
  for (std::int64_t k = 0; k < count; ++k) {
    result[k] = (start + step * static_cast<double>(k)) / unit.value();
  }
  return result;
}

SamplingRun::SamplingRun(const Function& function, const Grid& grid, std::int64_t count)
    : sampler_(std::make_shared<Sampler>(function, grid, kDoubleBits)), count_(count) {
  values_.reserve(count);
}

void SamplingRun::advance(const Task& task) {
  while (std::ssize(values_) < count_) {
    values_.push_back(sampler_->next().toDouble());
    if (values_.size() % 64 == 0 && task.sliceIsOver()) return;
  }
}

double SamplingRun::progress() const {
  return count_ == 0 ? 1 : static_cast<double>(values_.size()) / static_cast<double>(count_);
}

std::vector<double> sample(const Function& function, const Grid& grid, std::int64_t count,
                           const Task& task) {
  SamplingRun run(function, grid, count);
  while (run.progress() < 1) {
    task.throwIfCancelled();
    run.advance(task);
  }
  return run.result();
}

Decimal evaluateNumber(std::string_view text) {
  if (text.find_first_not_of(' ') == std::string_view::npos) throw Refusal("A number is missing.");
  if (const auto exact = Decimal::parse(text)) return *exact;
  const Node tree = parse(text, "");
  if (!parametersOf(tree).empty()) {
    throw Refusal(fmt::format("\"{}\" is not a number such as 0.25, 1e-3 or pi/70.", text));
  }
  const Function function(tree, {});
  const int digits = std::min(20 + function.literalBits() / 3, limits::kDigits);
  Sampler sampler(function, {}, bitsForDigits(digits));
  const Ball& value = sampler.next();
  if (!value.isFinite() || (!value.holdsZero() && std::abs(value.size()) > 30'000)) {
    throw Refusal(fmt::format("\"{}\" has no finite value.", text));
  }
  return value.toDecimal(digits);
}

std::vector<Decimal> evaluateNumbers(std::string_view text) {
  const bool isBracketed = (text.starts_with('(') && text.find(')') == text.size() - 1) ||
                           (text.starts_with('[') && text.ends_with(']'));
  if (isBracketed) text = text.substr(1, text.size() - 2);
  std::vector<Decimal> numbers;
  // Plain numbers may also have only spaces between them.
  std::istringstream words{std::string(text)};
  for (std::string word; words >> word && Decimal::parse(word);) {
    numbers.emplace_back(word);
    if ((words >> std::ws).eof()) return numbers;
  }
  numbers.clear();
  for (std::size_t begin = 0; begin <= text.size();) {
    const std::size_t end = std::min(text.find(',', begin), text.size());
    numbers.push_back(evaluateNumber(text.substr(begin, end - begin)));
    begin = end + 1;
  }
  return numbers;
}

}  // namespace epf
