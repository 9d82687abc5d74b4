#pragma once

namespace epf {

/// The functions of one argument that a formula can call.
enum class Elementary { Sin, Cos, Tan, Sinh, Cosh, Tanh, Atan, Exp, Log, Sqrt, Abs, Factorial };

}  // namespace epf
