#include "core/formula/machine.h"

#include <algorithm>
#include <bit>

namespace epf {
namespace {

using Kind = Node::Kind;
constexpr int kVariable = 0;  // the register that holds t

void multiply(Real& result, const Real& a, const Real& b) {
  mpfr_mul(result.mpfr_ptr(), a.mpfr_srcptr(), b.mpfr_srcptr(), MPFR_RNDN);
}

}  // namespace

Machine::Machine(const Function& function, int bits)
    : bits_(bits), first_(0, bits), step_(0, bits) {
  constant(Ball(0, bits));
  program_[kVariable].shape = Shape::Affine;
  result_ = compile(function, function.tree());
}

int Machine::constant(Ball value) {
  program_.emplace_back();
  registers_.push_back(std::move(value));
  return static_cast<int>(program_.size()) - 1;
}

int Machine::emit(Op op, int a, int b, Elementary function) {
  const Shape left = program_[a].shape;
  const Shape right = program_[b].shape;
  const bool keepsShape = op == Op::Add || op == Op::Subtract || op == Op::Negate ||
                          (op == Op::Multiply && std::min(left, right) == Shape::Constant) ||
                          (op == Op::Divide && right == Shape::Constant);
  const Shape widest = std::max(left, right);
  const int index = constant(Ball(0, bits_));
  program_[index] = {op, a, b, function,
                     keepsShape || widest == Shape::Constant ? widest : Shape::Other};
  if (widest == Shape::Constant) {
    execute(index);
  } else {
    varying_.push_back(index);
  }
  return index;
}

int Machine::compile(const Function& function, const Node& node) {
  switch (node.kind) {
    case Kind::Variable: return kVariable;
    case Kind::Number:
    case Kind::Parameter: return constant(Ball(function.valueOf(node), bits_));
    case Kind::Pi: return constant(Ball::pi(bits_));
    case Kind::Euler: return constant(call(Elementary::Exp, Ball(1, bits_)));
    case Kind::Call: return compileCall(node.function, compile(function, node.children[0]));
    case Kind::Power: {
      const int base = compile(function, node.children[0]);
      return compilePower(node.children[0], base, compile(function, node.children[1]));
    }
    case Kind::Sum:
    case Kind::Product: break;
  }
  const bool isSum = node.is(Kind::Sum);
  int total = -1;
  for (const Node& child : node.children) {
    const int next = compile(function, child);
    if (total >= 0) {
      const Op adding = child.negative ? Op::Subtract : Op::Add;
      total = emit(isSum ? adding : (child.divides ? Op::Divide : Op::Multiply), total, next);
    } else if (child.divides && !isSum) {
      total = emit(Op::Divide, constant(Ball(1, bits_)), next);
    } else {
      total = child.negative ? emit(Op::Negate, next, next) : next;
    }
  }
  return total;
}

int Machine::compileCall(Elementary function, int argument) {
  const bool isHyperbolic = function == Elementary::Sinh || function == Elementary::Cosh;
  if (!isHyperbolic || program_[argument].shape != Shape::Affine) {
    return emit(Op::Call, argument, argument, function);
  }
  const int rising = compileCall(Elementary::Exp, argument);
  const int falling = compileCall(Elementary::Exp, emit(Op::Negate, argument, argument));
  const int twice = emit(function == Elementary::Sinh ? Op::Subtract : Op::Add, rising, falling);
  return emit(Op::Multiply, twice, constant(Ball::exactly(0.5, bits_)));
}

int Machine::compilePower(const Node& base, int baseRegister, int exponent) {
  if (base.is(Kind::Euler)) return compileCall(Elementary::Exp, exponent);
  if (program_[baseRegister].shape == Shape::Constant && registers_[baseRegister].mid() > 0 &&
      program_[exponent].shape == Shape::Affine) {
    const int logarithm = compileCall(Elementary::Log, baseRegister);
    return compileCall(Elementary::Exp, emit(Op::Multiply, logarithm, exponent));
  }
  return emit(Op::Power, baseRegister, exponent);
}

void Machine::execute(int index) {
  const Instruction& instruction = program_[index];
  Ball& target = registers_[index];
  const Ball& a = registers_[instruction.a];
  const Ball& b = registers_[instruction.b];
  switch (instruction.op) {
    case Op::Input: break;
    case Op::Add: return target.setSum(a, b);
    case Op::Subtract: return target.setDifference(a, b);
    case Op::Multiply: return target.setProduct(a, b);
    case Op::Divide: return target.setQuotient(a, b);
    case Op::Negate: return target.setNegative(a);
    case Op::Power: return target.setPower(a, b);
    case Op::Call: return target.setCall(instruction.function, a);
  }
}

const Ball& Machine::at(const Ball& t) {
  registers_[kVariable] = t;
  for (const int index : varying_) execute(index);
  return registers_[result_];
}

void Machine::startWalk(const Ball& first, const Ball& step) {
  first_ = first;
  step_ = step;
  stepsTaken_ = 0;
  const auto affinePartsAt = [&](const Ball& t) {
    registers_[kVariable] = t;
    for (const int index : varying_) {
      if (program_[index].shape == Shape::Affine) execute(index);
    }
    return registers_;
  };
  const Balls before = affinePartsAt(first);
  const Balls after = affinePartsAt(first + step);

  for (const int index : varying_) {
    Instruction& instruction = program_[index];
    instruction.walker.reset();
    if (instruction.op != Op::Call || program_[instruction.a].shape != Shape::Affine) continue;
    const bool isExp = instruction.function == Elementary::Exp;
    if (!isExp && instruction.function != Elementary::Sin &&
        instruction.function != Elementary::Cos) {
      continue;
    }
    const Ball& x = before[instruction.a];
    const Ball dx = after[instruction.a] - x;
    // Beyond this an exponential could leave MPFR's range, and an angle has too few bits left.
    if (std::max({x.size(), dx.size() + 20, x.error() + 40, dx.error() + 60}) > 28) continue;
    const auto of = [](Elementary f, const Ball& angle) { return call(f, angle).mid(); };
    const Elementary lead = isExp ? Elementary::Exp : Elementary::Cos;
    const Real zero(0, bits_);
    instruction.walker = Walker{of(lead, x),
                                isExp ? zero : of(Elementary::Sin, x),
                                of(lead, dx),
                                isExp ? zero : of(Elementary::Sin, dx),
                                zero,
                                zero,
                                addSizes(x.error() + 3, 2 - bits_),
                                addSizes(dx.error() + 3, 3 - bits_)};
  }
  planWalk();
}

/// Leaves out what only served the arguments of the walkers.
void Machine::planWalk() {
  std::vector<bool> needed(program_.size());
  needed[result_] = true;
  walking_.clear();
  for (int index = result_; index > kVariable; --index) {
    const Instruction& instruction = program_[index];
    if (!needed[index] || instruction.shape == Shape::Constant) continue;
    walking_.push_back(index);
    if (!instruction.walker) needed[instruction.a] = needed[instruction.b] = true;
  }
  std::ranges::reverse(walking_);
  walkNeedsT_ = needed[kVariable];
}

void Machine::stepWalker(int index) {
  Instruction& instruction = program_[index];
  Walker& w = *instruction.walker;
  const auto stepsSize = std::bit_width(static_cast<unsigned long>(stepsTaken_));
  const double error = addSizes(w.startError, w.stepError + static_cast<double>(stepsSize));
  if (instruction.function == Elementary::Exp) {
    registers_[index].set(w.value, error + sizeOf(w.value));
    w.value *= w.factor;
    return;
  }
  registers_[index].set(instruction.function == Elementary::Cos ? w.value : w.sine, error);
  multiply(w.scratch, w.sine, w.turn);
  multiply(w.other, w.value, w.turn);
  w.value *= w.factor;
  w.value -= w.scratch;
  w.sine *= w.factor;
  w.sine += w.other;
}

const Ball& Machine::walk() {
  if (walkNeedsT_) {
    Ball& t = registers_[kVariable];
    t.setProduct(step_, Ball(stepsTaken_, 64));
    t += first_;
  }
  for (const int index : walking_) {
    if (program_[index].walker) {
      stepWalker(index);
    } else {
      execute(index);
    }
  }
  ++stepsTaken_;
  return registers_[result_];
}

}  // namespace epf
