#include "core/series/terms.h"

#include <fmt/core.h>

#include "core/formula/sampler.h"

namespace epf {

Balls coefficientsOf(const Series& series, std::int64_t skipped, std::int64_t count, int bits) {
  Balls coefficients;
  if (const auto* list = std::get_if<std::vector<Decimal>>(&series.terms)) {
    for (std::int64_t k = skipped; k < std::min(skipped + count, std::ssize(*list)); ++k)
      coefficients.emplace_back((*list)[k], bits);
    return coefficients;
  }
  Sampler sampler(std::get<Function>(series.terms), {Decimal(series.first + skipped), Decimal(1)},
                  bits);
  for (std::int64_t n = series.first + skipped; std::ssize(coefficients) < count; ++n) {
    const Ball& term = coefficients.emplace_back(sampler.next());
    // Far out, what is not finite has overflowed.
    if (!term.isFinite() && skipped == 0) {
      throw Refusal(fmt::format("The term for n = {} has no finite value.{}", n,
                                n == series.first ? " Let the series start later." : ""));
    }
  }
  return coefficients;
}

Balls termsOf(const Series& series, const Decimal& x, std::int64_t skipped, std::int64_t count,
              int bits) {
  Balls terms = coefficientsOf(series, skipped, count, bits);
  const Ball base(x, bits + 64);
  for (std::int64_t n = series.first + skipped; Ball & term : terms)
    term *= power(base, Ball(static_cast<long>(n++), 64));
  return terms;
}

}  // namespace epf
