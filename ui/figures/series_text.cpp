#include "ui/figures/series_text.h"

#include <cmath>

#include "core/scene/slider_scale.h"
#include "ui/typeset/number_text.h"

namespace epf::ui {

QString certainText(const SeriesValue& value) {
  if (!value.value) return {};
  if (!value.fraction.empty()) return QString::fromStdString(value.fraction).replace('-', u'−');
  return numberText(Decimal::near(*value.value, 20 * value.error));
}

QString valueText(const SeriesValue& value, const Decimal& x) {
  if (!value.value) return Words::tr("No value. %1").arg(QString::fromStdString(value.reason));
  QString text =
      value.weights
          ? Words::tr("S(%1) = %2, exactly.").arg(numberText(x), certainText(value))
          : Words::tr("S(%1) ≈ %2, from an estimate that is good to %3.")
                .arg(numberText(x), certainText(value), numberText(roundedUp(value.error), 1));
  if (!value.converges)
    return text + Words::tr(" The terms do not show whether the series converges.");
  return text + (*value.converges
                     ? Words::tr(" The series converges here.")
                     : Words::tr(" The series diverges here, so this is a continuation."));
}

QString walkText(const std::optional<Walk>& walk, const SeriesValue& value, double radius) {
  if (radius == 0)
    return Words::tr(
        "The series converges nowhere but at 0, or has too few terms to tell, so there is nothing "
        "to sample.");
  if (!walk)
    return Words::tr(
        "There is no walk. The first sample must differ from x, and lie where the series converges "
        "and is not 0.");
  const double arrival = 1 / walk->reciprocals.back();
  QString text = Words::tr("The learned weights (%1) reach S = %2 in %3.")
                     .arg(listText(walk->weights, 5), numberText(arrival, 6),
                          stepsText(std::ssize(walk->places) - walk->samples));
  if (!value.value)
    return Words::tr("The learned weights are (%1). S has no value at this x.")
        .arg(listText(walk->weights, 5));
  const double miss = std::abs(arrival - *value.value);
  if (miss <= 1e-7 * std::abs(*value.value)) return text;
  return text + Words::tr(" That is %1 off: these weights do not predict 1/S exactly.")
                    .arg(numberText(miss, 2));
}

}  // namespace epf::ui
