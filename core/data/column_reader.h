#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "core/data/notation.h"
#include "core/data/table.h"

namespace epf {

/// Turns the cells of one column into numbers, and remembers the first that it could not.
class ColumnReader {
 public:
  /// `title` names the column in messages.
  ColumnReader(const Notation& notation, std::string title, std::size_t mostRows);

  /// Whether a bare number with this one mark in it can be taken as decimal, unexamined.
  [[nodiscard]] bool takesAsDecimal(char mark) const;
  void add(double number) { numbers_.push_back(number); }
  void add(std::string_view cell, std::int64_t line);
  /// Makes the column unusable, unless an earlier line has.
  void blame(std::int64_t line, std::string_view cell, std::string_view cause);

  /// Gives the column its numbers, content and fault.
  void finish(Column& column);

 private:
  /// A cell that is kept for a message.
  struct Place {
    std::int64_t line = 0;
    std::string_view cell{};
  };

  [[nodiscard]] double numberOf(std::string_view cell, std::int64_t line);
  [[nodiscard]] double dateOf(std::string_view cell, std::int64_t line);
  [[nodiscard]] double word(std::string_view cell, std::int64_t line, std::string_view cause);
  void settleDayAndMonth();

  Notation notation_;
  std::string title_;

  std::vector<double> numbers_;
  std::vector<double> monthFirst_;  ///< the other reading of dates
  Place firstDoubtful_;
  Place firstDayFirst_;
  Place firstMonthFirst_;
  std::size_t gaps_ = 0;
  std::size_t words_ = 0;
  std::string fault_;
};

}  // namespace epf
