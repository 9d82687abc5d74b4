#pragma once

// Internal to core.

#include <optional>
#include <vector>

#include "core/formula/function.h"
#include "core/numbers/ball.h"

namespace epf {

/// A function compiled for evaluation at one precision. Constant parts are computed once.
class Machine {
 public:
  Machine(const Function& function, int bits);

  /// The function's value, which lasts until the next call.
  const Ball& at(const Ball& t);

  /// The values at first, first + step, …, one for each call of `walk`. On such a grid exp, sin and
  /// cos of at + b take a multiplication or a rotation, about 50 times less than evaluating them.
  void startWalk(const Ball& first, const Ball& step);
  const Ball& walk();

 private:
  enum class Op { Input, Add, Subtract, Multiply, Divide, Negate, Power, Call };
  enum class Shape { Constant, Affine, Other };

  /// exp(x), or cos x and sin x, at the current point, and of the step in x.
  struct Walker {
    Real value, sine, factor, turn, scratch, other;
    double startError = 0;
    double stepError = 0;
  };

  /// Computes the register of its own index from two earlier ones.
  struct Instruction {
    Op op = Op::Input;
    int a = 0;
    int b = 0;
    Elementary function = Elementary::Sin;
    Shape shape = Shape::Constant;
    std::optional<Walker> walker{};
  };

  int compile(const Function& function, const Node& node);
  int compileCall(Elementary function, int argument);
  int compilePower(const Node& base, int baseRegister, int exponent);
  int constant(Ball value);
  int emit(Op op, int a, int b, Elementary function = Elementary::Sin);
  void execute(int index);
  void stepWalker(int index);
  void planWalk();

  int bits_;
  std::vector<Instruction> program_;
  Balls registers_;
  int result_ = 0;
  std::vector<int> varying_;  ///< the instructions that depend on t
  std::vector<int> walking_;  ///< those of them that a walk needs
  bool walkNeedsT_ = false;
  Ball first_;
  Ball step_;
  long stepsTaken_ = 0;
};

}  // namespace epf
