#include "core/data/dates.h"

#include <algorithm>
#include <array>
#include <chrono>
#include <cmath>
#include <string>

#include "core/data/words.h"

namespace epf {
namespace {

constexpr std::array<std::string_view, 12> kMonths{"january",   "february", "march",    "april",
                                                   "may",       "june",     "july",     "august",
                                                   "september", "october",  "november", "december"};
constexpr std::array<std::string_view, 7> kWeekdays{"monday", "tuesday",  "wednesday", "thursday",
                                                    "friday", "saturday", "sunday"};

/// A run of digits, or a month's name.
struct Part {
  int value = 0;
  int digits = 0;
  [[nodiscard]] bool isName() const { return digits == 0 && value > 0; }
  [[nodiscard]] bool isShort() const { return digits == 1 || digits == 2; }
};

/// Takes the pieces of a date from the front of a text.
class Scanner {
 public:
  explicit Scanner(std::string_view text) : rest_(text) {}

  [[nodiscard]] bool isDone() const { return rest_.empty(); }
  /// The next character if it is one of `marks`, else 0.
  char take(std::string_view marks) {
    if (isDone() || std::ranges::find(marks, rest_[0]) == marks.end()) return 0;
    const char mark = rest_[0];
    rest_.remove_prefix(1);
    return mark;
  }
  void skip(std::string_view marks) {
    while (take(marks) != 0) continue;
  }
  Part number(int mostDigits = 8) {
    Part part;
    for (; part.digits < mostDigits && !isDone() && isDigit(rest_[0]); rest_.remove_prefix(1)) {
      part = {10 * part.value + (rest_[0] - '0'), part.digits + 1};
    }
    return part;
  }
  double fraction() {
    double digits = 0;
    double scale = 1;
    for (Part part = number(); part.digits > 0; part = number()) {
      if (scale > 1e15) continue;
      const double shift = std::pow(10.0, part.digits);
      digits = digits * shift + part.value;
      scale *= shift;
    }
    return digits / scale;
  }
  bool takeWord(std::string_view words) {
    if (word().empty() || !isAmong(word(), words)) return false;
    rest_.remove_prefix(word().size());
    return true;
  }
  /// The place from 1 of the name that the next word begins, in three letters or more; else 0.
  template <class Names>
  int name(const Names& names) {
    if (word().size() < 3) return 0;
    const std::string start = lowered(word());
    const auto found = std::ranges::find_if(names, [&](auto n) { return n.starts_with(start); });
    if (found == names.end()) return 0;
    rest_.remove_prefix(start.size());
    return static_cast<int>(found - names.begin()) + 1;
  }
  Part part() {
    const Part digits = number();
    return digits.digits > 0 ? digits : Part{name(kMonths), 0};
  }

 private:
  [[nodiscard]] std::string_view word() const {
    return {rest_.begin(), std::ranges::find_if_not(rest_, isLetter)};
  }
  std::string_view rest_;
};

double daysOf(Part year, int month, int day) {
  if (year.digits == 2) year.value += year.value < 69 ? 2000 : 1900;  // as POSIX has it
  if ((year.digits != 2 && year.digits != 4) || month > 12 || day > 31) return std::nan("");
  const auto date = std::chrono::year(year.value) / month / day;
  return date.ok() ? std::chrono::sys_days(date).time_since_epoch().count() : std::nan("");
}

Date certain(double days) { return {days, days}; }

std::optional<Date> takeDay(Scanner& in) {
  if (in.name(kWeekdays) > 0) in.skip("., ");
  const Part a = in.part();
  if (a.digits == 8) {
    const auto days = compactDate(a.value);
    return days && !in.isDone() ? std::optional(certain(*days)) : std::nullopt;
  }
  const char mark = in.take("-/. ");
  if (mark == 0) return std::nullopt;
  in.skip(" ");
  const Part b = in.part();
  const bool isNamed = a.isName() || b.isName();
  if (in.isDone()) {
    if (a.digits == 4 && (b.isName() || (b.digits == 2 && (mark == '-' || mark == '/')))) {
      return certain(daysOf(a, b.value, 1));
    }
    const bool isMonth = a.isName() || (a.isShort() && mark == '/');
    return isMonth && b.digits == 4 ? std::optional(certain(daysOf(b, a.value, 1))) : std::nullopt;
  }
  if (!isNamed && (mark == ' ' || in.take({&mark, 1}) == 0)) return std::nullopt;
  in.skip(isNamed ? "-/., " : " ");
  const Part c = in.number();
  if (!b.isShort() && !b.isName()) return std::nullopt;
  if (a.digits == 4 && c.isShort()) return certain(daysOf(a, b.value, c.value));
  if (a.isName() && b.isShort()) return certain(daysOf(c, a.value, b.value));
  if (!a.isShort()) return std::nullopt;
  if (isNamed || mark == '.') return certain(daysOf(c, b.value, a.value));
  return Date{daysOf(c, b.value, a.value), daysOf(c, a.value, b.value)};
}

/// `isDated` allows ISO 8601's 140509, and no hour past 24.
std::optional<double> takeClock(Scanner& in, bool isDated) {
  Part hours = in.number(isDated ? 2 : 6);
  if (hours.digits == 0 || (in.take(":") == 0 && !isDated)) return std::nullopt;
  const Part minutes = in.number(2);
  if (minutes.digits != 2 || minutes.value > 59) return std::nullopt;
  const bool isMarked = in.take(":") != 0;
  const Part seconds = isMarked || isDated ? in.number(2) : Part();
  if (seconds.value > 60 || (isMarked && seconds.digits == 0)) return std::nullopt;
  const bool hasFraction = in.take(".,") != 0;
  const double fraction = hasFraction ? in.fraction() : 0;
  if (hasFraction && seconds.digits == 0) {
    return isDated ? std::nullopt : std::optional(60.0 * hours.value + minutes.value + fraction);
  }
  in.skip(" \u202f");
  const bool isMorning = in.takeWord("am");
  if (isMorning || in.takeWord("pm")) {
    if (hours.value > 12) return std::nullopt;
    hours.value = hours.value % 12 + (isMorning ? 0 : 12);
  }
  if (isDated && hours.value > 24) return std::nullopt;
  return 3600.0 * hours.value + 60 * minutes.value + seconds.value + fraction;
}

/// In seconds ahead of UTC.
std::optional<double> takeZone(Scanner& in) {
  in.skip(" ");
  in.takeWord("z utc gmt");
  const char sign = in.take("+-");
  if (sign == 0) return 0;
  const Part hours = in.number(2);
  in.take(":");
  const Part minutes = in.number(2);
  if (hours.digits == 0 || hours.value > 14 || minutes.value > 59) return std::nullopt;
  return (sign == '-' ? -60 : 60) * (60 * hours.value + minutes.value);
}

}  // namespace

std::optional<Date> dateIn(std::string_view cell) {
  Scanner in(cell);
  const auto day = takeDay(in);
  if (!day || (std::isnan(day->dayFirst) && std::isnan(day->monthFirst))) return std::nullopt;
  if (in.isDone()) return day;
  if (in.take("T_, ") == 0) return std::nullopt;
  in.skip(" ");
  const auto clock = takeClock(in, true);
  const auto zone = takeZone(in);
  if (!clock || !zone || !in.isDone()) return std::nullopt;
  const double part = (*clock - *zone) / kSecondsInADay;
  return Date{day->dayFirst + part, day->monthFirst + part};
}

std::optional<double> compactDate(double number) {
  if (!(number > 1500'00'00 && number < 2500'00'00) || number != std::floor(number)) {
    return std::nullopt;
  }
  const int digits = static_cast<int>(number);
  const double days = daysOf({digits / 10'000, 4}, digits / 100 % 100, digits % 100);
  return std::isnan(days) ? std::nullopt : std::optional(days);
}

std::optional<double> clockIn(std::string_view cell) {
  Scanner in(cell);
  const auto clock = takeClock(in, false);
  return in.isDone() ? clock : std::nullopt;
}

}  // namespace epf
