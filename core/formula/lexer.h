#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "core/formula/expression.h"

namespace epf {

struct Token {
  enum class Kind {
    Atom,      ///< a number, the variable, a parameter or a constant
    Function,  ///< `node` is a Call that still lacks its argument
    Mute,
    Plus,
    Minus,
    Times,
    Divide,
    Caret,
    Superscript,  ///< ², ⁻¹: `node` is the exponent
    Bang,
    Open,
    Close,
    End,
  };

  Kind kind = Kind::End;
  Span span{};
  std::string text{};
  Node node{};
};

/// Splits UTF-8 text into tokens, the last of which is End. `variables` holds the letters that
/// stand for the variable.
[[nodiscard]] std::vector<Token> tokenize(std::string_view text, std::string_view variables);

/// A syntax error, which says where it is.
[[nodiscard]] Refusal syntaxError(Span place, std::string_view cause);

}  // namespace epf
