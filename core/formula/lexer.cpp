#include "core/formula/lexer.h"

#include <fmt/core.h>

#include <algorithm>
#include <array>
#include <optional>

#include "core/base/limits.h"

namespace epf {
namespace {

using Kind = Token::Kind;
using namespace std::string_view_literals;

struct FunctionName {
  std::string_view name;
  Elementary function;
};

constexpr auto kFunctions = std::to_array<FunctionName>({
    {"sin", Elementary::Sin},
    {"cos", Elementary::Cos},
    {"tan", Elementary::Tan},
    {"sinh", Elementary::Sinh},
    {"cosh", Elementary::Cosh},
    {"tanh", Elementary::Tanh},
    {"atan", Elementary::Atan},
    {"arctan", Elementary::Atan},
    {"exp", Elementary::Exp},
    {"ln", Elementary::Log},
    {"log", Elementary::Log},
    {"sqrt", Elementary::Sqrt},
    {"√", Elementary::Sqrt},
    {"abs", Elementary::Abs},
});

/// These would otherwise be read, without a word, as products of parameters.
constexpr std::array kMissingFunctions{"arcsin("sv, "arccos("sv, "sec("sv,   "csc("sv,   "cot("sv,
                                       "sech("sv,   "coth("sv,   "sinc("sv,  "erf("sv,   "sign("sv,
                                       "sgn("sv,    "floor("sv,  "ceil("sv,  "round("sv, "max("sv,
                                       "min("sv,    "pow("sv,    "log10("sv, "log2("sv};

struct Spelling {
  std::string_view typed;
  std::string_view meant;
};

constexpr auto kGreek = std::to_array<Spelling>({
    {"alpha", "α"},  {"beta", "β"},   {"gamma", "γ"}, {"delta", "δ"},   {"epsilon", "ε"},
    {"zeta", "ζ"},   {"eta", "η"},    {"theta", "θ"}, {"iota", "ι"},    {"kappa", "κ"},
    {"lambda", "λ"}, {"mu", "μ"},     {"nu", "ν"},    {"xi", "ξ"},      {"omicron", "ο"},
    {"rho", "ρ"},    {"sigma", "σ"},  {"tau", "τ"},   {"upsilon", "υ"}, {"phi", "φ"},
    {"chi", "χ"},    {"psi", "ψ"},    {"omega", "ω"}, {"Gamma", "Γ"},   {"Delta", "Δ"},
    {"Theta", "Θ"},  {"Lambda", "Λ"}, {"Xi", "Ξ"},    {"Sigma", "Σ"},   {"Phi", "Φ"},
    {"Psi", "Ψ"},    {"Omega", "Ω"},  {"µ", "μ"},     {"ϕ", "φ"},       {"ϵ", "ε"},
});

struct Operator {
  std::string_view text;
  Kind kind;
};

constexpr auto kOperators = std::to_array<Operator>({
    {"**", Kind::Caret}, {"^", Kind::Caret}, {"+", Kind::Plus},   {"-", Kind::Minus},
    {"−", Kind::Minus},  {"–", Kind::Minus}, {"*", Kind::Times},  {"·", Kind::Times},
    {"⋅", Kind::Times},  {"×", Kind::Times}, {"/", Kind::Divide}, {"÷", Kind::Divide},
    {"!", Kind::Bang},   {"(", Kind::Open},  {")", Kind::Close},  {"[", Kind::Open},
    {"]", Kind::Close},  {"{", Kind::Open},  {"}", Kind::Close},
});

constexpr std::array kSpaces{" "sv, "\t"sv, "\n"sv, "\r"sv, "\u00a0"sv, "\u2009"sv, "\u202f"sv};
using DigitSet = std::array<std::string_view, 10>;
constexpr DigitSet kDigits{"0", "1", "2", "3", "4", "5", "6", "7", "8", "9"};
constexpr DigitSet kSuperscripts{"⁰", "¹", "²", "³", "⁴", "⁵", "⁶", "⁷", "⁸", "⁹"};
constexpr DigitSet kSubscripts{"₀", "₁", "₂", "₃", "₄", "₅", "₆", "₇", "₈", "₉"};

bool startsCharacter(char byte) { return (static_cast<unsigned char>(byte) & 0xC0U) != 0x80U; }
bool isDigit(char c) { return c >= '0' && c <= '9'; }
char lowered(char c) { return c >= 'A' && c <= 'Z' ? static_cast<char>(c - 'A' + 'a') : c; }
bool isLetter(char c) { return lowered(c) >= 'a' && lowered(c) <= 'z'; }

class Lexer {
 public:
  Lexer(std::string_view text, std::string_view variables) : rest_(text), variables_(variables) {}

  Token next() {
    while (std::ranges::any_of(kSpaces, [&](std::string_view space) { return take(space); })) {
    }
    const std::string_view from = rest_;
    begin_ = position_;
    Token token = rest_.empty() ? Token() : read();
    token.span = token.node.span = here();
    token.text = from.substr(0, from.size() - rest_.size());
    return token;
  }

 private:
  [[nodiscard]] Span here() const { return {begin_, position_}; }

  void skip(std::size_t bytes) {
    position_ += static_cast<int>(std::ranges::count_if(rest_.substr(0, bytes), startsCharacter));
    rest_.remove_prefix(bytes);
  }

  bool take(std::string_view text) {
    const bool found = rest_.starts_with(text);
    if (found) skip(text.size());
    return found;
  }

  [[nodiscard]] bool seesInAnyCase(std::string_view name) const {
    return std::ranges::equal(rest_.substr(0, name.size()), name, {}, lowered);
  }

  std::string takeDigits(const DigitSet& set) {
    std::string digits;
    for (;;) {
      const auto* digit = std::ranges::find_if(set, [&](auto d) { return rest_.starts_with(d); });
      if (digit == set.end()) return digits;
      skip(digit->size());
      digits += static_cast<char>('0' + (digit - set.begin()));
    }
  }

  Token read() {
    for (const Operator& op : kOperators) {
      if (take(op.text)) return {.kind = op.kind};
    }
    if (isDigit(rest_[0]) || rest_[0] == '.') return readNumber();
    const bool isNegative = take("⁻");
    if (const std::string digits = takeDigits(kSuperscripts); !digits.empty()) {
      return {.kind = Kind::Superscript,
              .node = numberNode(Decimal(isNegative ? "-" + digits : digits))};
    }
    if (isNegative) throw syntaxError(here(), "⁻ needs a digit after it");
    if (auto name = readName()) return *name;

    if (static_cast<unsigned char>(rest_[0]) < ' ')
      throw syntaxError({begin_, begin_ + 1}, "a control character is no part of a formula");
    const auto* end = std::find_if(rest_.begin() + 1, rest_.end(), startsCharacter);
    const std::string_view character(rest_.begin(), end);
    throw syntaxError({begin_, begin_ + 1},
                      character == ","
                          ? "a comma is no part of a formula; write decimals with a point"
                          : fmt::format("\"{}\" is no part of a formula", character));
  }

  Token readNumber() {
    std::string text = takeDigits(kDigits);
    if (take(".")) text += "." + takeDigits(kDigits);
    if (text == ".") throw syntaxError(here(), "a decimal point needs a digit beside it");
    for (const std::string_view mark : {"e-", "e−", "e+", "e"}) {
      if (seesInAnyCase(mark) && rest_.size() > mark.size() && isDigit(rest_[mark.size()])) {
        skip(mark.size());
        text += std::string(mark) + takeDigits(kDigits);
        break;
      }
    }
    try {
      return {.kind = Kind::Atom, .node = numberNode(Decimal(text))};
    } catch (const Refusal& refusal) {
      throw Refusal(refusal.what(), here());
    }
  }

  /// The longest name wins: sinh over sin, theta over t.
  std::optional<Token> readName() {
    for (const std::string_view call : kMissingFunctions) {
      if (!seesInAnyCase(call)) continue;
      skip(call.size() - 1);
      throw syntaxError(here(),
                        fmt::format("there is no function {}", call.substr(0, call.size() - 1)));
    }
    std::optional<Token> best;
    std::size_t length = 0;
    const auto offer = [&](std::string_view typed, Kind kind, Node node) {
      if (typed.size() <= length) return;
      length = typed.size();
      best = Token{.kind = kind, .node = std::move(node)};
    };
    const auto parameter = [](std::string_view name) {
      return Node{.kind = Node::Kind::Parameter, .name = std::string(name)};
    };
    for (const auto& [name, function] : kFunctions) {
      if (!seesInAnyCase(name)) continue;
      offer(name, Kind::Function,
            {.kind = Node::Kind::Call,
             .name = std::string(name == "√" ? "sqrt" : name),
             .function = function});
    }
    if (seesInAnyCase("mute(")) offer("mute", Kind::Mute, {});
    for (const std::string_view pi : {"pi", "π"}) {
      if (seesInAnyCase(pi)) offer(pi, Kind::Atom, {.kind = Node::Kind::Pi});
    }
    for (const auto& [typed, meant] : kGreek) {
      if (rest_.starts_with(typed)) offer(typed, Kind::Atom, parameter(meant));
      if (rest_.starts_with(meant)) offer(meant, Kind::Atom, parameter(meant));
    }
    if (isLetter(rest_[0])) offer(rest_.substr(0, 1), Kind::Atom, parameter(rest_.substr(0, 1)));

    skip(length);
    if (best && best->node.is(Node::Kind::Parameter)) finishParameter(best->node);
    return best;
  }

  /// b1, b_1 and b₁ are one name. Without digits, e and the variable are no parameters.
  void finishParameter(Node& node) {
    if (rest_.size() > 1 && rest_[0] == '_' && isDigit(rest_[1])) skip(1);
    node.name += takeDigits(kDigits);
    node.name += takeDigits(kSubscripts);
    if (node.name == "e") {
      node = {.kind = Node::Kind::Euler};
    } else if (node.name.size() == 1 && variables_.find(node.name) != std::string_view::npos) {
      node.kind = Node::Kind::Variable;
    }
  }

  std::string_view rest_;
  std::string_view variables_;
  int position_ = 0;
  int begin_ = 0;
};

}  // namespace

Refusal syntaxError(Span place, std::string_view cause) {
  return Refusal(fmt::format("At position {}: {}.", place.begin + 1, cause), place);
}

std::vector<Token> tokenize(std::string_view text, std::string_view variables) {
  if (std::ranges::count_if(text, startsCharacter) > limits::kFormulaCharacters) {
    throw Refusal(fmt::format("The formula is longer than the limit of {} characters.",
                              limits::kFormulaCharacters));
  }
  Lexer lexer(text, variables);
  std::vector<Token> tokens;
  do {
    tokens.push_back(lexer.next());
  } while (tokens.back().kind != Kind::End);
  return tokens;
}

}  // namespace epf
