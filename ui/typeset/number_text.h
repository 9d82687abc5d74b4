#pragma once

#include <QCoreApplication>
#include <QString>
#include <complex>
#include <cstdint>
#include <vector>

#include "core/numbers/decimal.h"

/// Numbers for reading: a true minus sign, 1.5 × 10⁻¹², and never the locale's decimal comma, which
/// formulas and lists could not read back.
namespace epf::ui {

/// Gives `tr` to code outside a QObject.
struct Words {
  Q_DECLARE_TR_FUNCTIONS(Words)
};

[[nodiscard]] QString superscript(std::int64_t number);
[[nodiscard]] QString subscript(std::int64_t number);

/// Every digit.
[[nodiscard]] QString numberText(const Decimal& number, int leastDigits = 0);
/// Rounded to significant digits, without trailing zeros.
[[nodiscard]] QString numberText(double number, int digits = 3);
/// Rounded to significant digits, all of them shown.
[[nodiscard]] QString paddedText(double number, int digits);
/// A number near 1, with the digits it takes to tell it from 1.
[[nodiscard]] QString nearOneText(double number);
/// 70,000
[[nodiscard]] QString countText(std::int64_t count);
/// "1 step", "2 steps"
[[nodiscard]] QString stepsText(std::int64_t count);
/// 2024-02-20, and the time unless it is midnight, for days from 1970.
[[nodiscard]] QString dateText(double days);
/// −2 ± 70i, for a conjugate pair.
[[nodiscard]] QString pairText(std::complex<double> value, int digits = 6);
[[nodiscard]] QString listText(const std::vector<double>& values, int digits);

/// As a field shows it, so that it can be typed back: 1.5e−12, or 1+1e−20. It fits `characters`,
/// ending in "…" if digits had to go.
[[nodiscard]] QString fieldText(const Decimal& number, int characters);

/// W₁ for n = 1.
[[nodiscard]] QString weightName(int n);

}  // namespace epf::ui
