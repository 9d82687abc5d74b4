#include "ui/typeset/equation_label.h"

#include <functional>

#include "ui/typeset/formula_label.h"

namespace epf::ui {
namespace {

/// left = Σ factor·term, without zero terms.
Label equationLabel(const Label& left, const std::vector<Decimal>& factors,
                    const std::function<Label(int)>& term) {
  std::vector<Label> parts{left, upright("\u2009=\u2009"), gap()};
  bool isFirst = true;
  for (int k = 0; k < std::ssize(factors); ++k) {
    const Decimal& factor = factors[k];
    if (factor.isZero()) continue;
    if (!std::exchange(isFirst, false)) {
      parts.push_back(spaced(factor.isNegative() ? "−" : "+"));
    } else if (factor.isNegative()) {
      parts.push_back(upright("−"));
    }
    if (factor.absolute() != Decimal(1))
      parts.insert(parts.end(), {numberLabel(factor.absolute()), gap(), gap()});
    parts.push_back(term(k));
  }
  if (isFirst) parts.push_back(upright("0"));
  return row(std::move(parts));
}

Label derivativeLabel(int k) {
  const Label f = row({italic("f"), gap()});
  return k <= 3 ? row({f, upright(QString(k, u'′'))})
                : raised(f, bracketed(upright(QString::number(k))));
}

}  // namespace

Label recurrenceLabel(const std::vector<Decimal>& weights, const Label& variable) {
  const auto lagged = [&](int k) {
    return row({italic("f"), gap(),
                bracketed(row({variable, upright("\u2009−\u2009"),
                               upright(k == 0 ? "" : QString::number(k + 1)), italic("h")}))});
  };
  return equationLabel(lagLabel(0, "f", variable), weights, lagged);
}

Label differentialEquationLabel(const std::vector<Decimal>& coefficients) {
  const int order = static_cast<int>(coefficients.size());
  return equationLabel(derivativeLabel(order), {coefficients.rbegin(), coefficients.rend()},
                       [&](int k) { return derivativeLabel(order - 1 - k); });
}

}  // namespace epf::ui
