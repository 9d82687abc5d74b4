#include "ui/typeset/number_text.h"

#include <QDateTime>
#include <QLocale>
#include <QStringList>
#include <cmath>

namespace epf::ui {
namespace {

QString withTrueMinus(const std::string& text) {
  return QString::fromStdString(text).replace('-', u'−');
}

QString inDigits(std::int64_t number, QStringView digits, QChar minus) {
  QString text = QString::number(number);
  for (QChar& c : text) c = c == '-' ? minus : digits[c.digitValue()];
  return text;
}

QString scientific(const Decimal& number, int leastDigits) {
  const Decimal mantissa = number * Decimal::fromDigits("1", -number.magnitude());
  const QString power = "10" + superscript(number.magnitude());
  if (mantissa.absolute() == Decimal(1) && leastDigits <= 1) {
    return number.isNegative() ? u'−' + power : power;
  }
  return withTrueMinus(mantissa.text(leastDigits)) + QStringLiteral("\u202f×\u202f") + power;
}

QString roundedText(double number, int digits, int leastDigits) {
  if (std::isnan(number)) return Words::tr("undefined");
  if (std::isinf(number)) return number > 0 ? "∞" : "−∞";
  return numberText(Decimal::significant(number, digits), leastDigits);
}

std::string exponentText(const Decimal& number) {
  return (number * Decimal::fromDigits("1", -number.magnitude())).text() + "e" +
         std::to_string(number.magnitude());
}

std::string compactText(const Decimal& number) {
  const bool isPlain = number.isZero() || (number.magnitude() >= -4 && number.magnitude() < 10);
  return isPlain ? number.text() : exponentText(number);
}

}  // namespace

QString superscript(std::int64_t number) { return inDigits(number, u"⁰¹²³⁴⁵⁶⁷⁸⁹", u'⁻'); }
QString subscript(std::int64_t number) { return inDigits(number, u"₀₁₂₃₄₅₆₇₈₉", u'₋'); }

QString numberText(const Decimal& number, int leastDigits) {
  const int shown = std::max(static_cast<int>(number.digits().size()), leastDigits);
  if (!number.isZero() && (number.magnitude() < -4 || number.magnitude() >= std::max(shown, 6))) {
    return scientific(number, leastDigits);
  }
  return withTrueMinus(number.text(leastDigits > number.magnitude() ? leastDigits : 0));
}

QString numberText(double number, int digits) { return roundedText(number, digits, 0); }
QString paddedText(double number, int digits) { return roundedText(number, digits, digits); }

QString nearOneText(double number) {
  const double gap = std::abs(number - 1);
  if (!(gap > 1e-14) || gap > 1) return numberText(number, 3);
  return numberText(number, std::max(3, 2 - static_cast<int>(std::floor(std::log10(gap)))));
}

QString countText(std::int64_t count) { return QLocale(QLocale::English).toString(qint64{count}); }

QString stepsText(std::int64_t count) {
  return count == 1 ? Words::tr("1 step") : Words::tr("%1 steps").arg(countText(count));
}

QString pairText(std::complex<double> value, int digits) {
  if (value.imag() == 0) return numberText(value.real(), digits);
  const QString wave =
      std::abs(value.imag()) == 1 ? "i" : numberText(std::abs(value.imag()), digits) + 'i';
  return value.real() == 0 ? u'±' + wave : numberText(value.real(), digits) + " ± " + wave;
}

QString listText(const std::vector<double>& values, int digits) {
  QStringList texts;
  for (const double value : values) texts << numberText(value, digits);
  return texts.join(", ");
}

QString fieldText(const Decimal& number, int characters) {
  const auto fits = [&](const std::string& text) { return std::ssize(text) <= characters; };
  if (fits(compactText(number))) return withTrueMinus(compactText(number));
  if (fits(exponentText(number))) return withTrueMinus(exponentText(number));
  const Decimal gap = number - Decimal(1);
  const std::string nearOne = (gap.isNegative() ? "1" : "1+") + compactText(gap);
  if (fits(nearOne)) return withTrueMinus(nearOne);
  // The digits are cut, not rounded: with "…" after them, each one shown is right.
  for (int digits = std::min<int>(characters, static_cast<int>(number.digits().size()));;
       --digits) {
    const bool isPlain =
        compactText(number).find('e') == std::string::npos && number.magnitude() < digits;
    const std::string kept = (number.isNegative() ? "-" : "") + number.digits().substr(0, digits);
    const std::string lead =
        Decimal::fromDigits(kept, (isPlain ? number.magnitude() : 0) - digits + 1).text(digits);
    const std::string tail = isPlain ? "" : "e" + std::to_string(number.magnitude());
    if (digits == 1 || std::ssize(lead) + 1 + std::ssize(tail) <= characters)
      return withTrueMinus(lead) + u'…' + withTrueMinus(tail);
  }
}

QString weightName(int n) { return 'W' + subscript(n); }

QString dateText(double days) {
  if (!(std::abs(days) < 1e6)) return numberText(days, 10);
  const QDateTime moment = QDateTime::fromSecsSinceEpoch(std::llround(days * 86'400), Qt::UTC);
  return moment.toString(Qt::ISODate).remove('Z').remove("T00:00:00").replace('T', ' ');
}

}  // namespace epf::ui
