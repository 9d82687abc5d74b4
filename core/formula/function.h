#pragma once

#include <memory>
#include <string>
#include <string_view>

#include "core/formula/expression.h"

namespace epf {

/// A formula whose parameters all have values, without its muted parts. Cheap to copy.
class Function {
 public:
  /// Refuses a parameter that has no value.
  Function(const Node& formula, Parameters parameters);
  explicit Function(std::string_view formula, Parameters parameters = {});

  [[nodiscard]] const Node& tree() const { return data_->tree; }
  /// The value of a Number or Parameter of the tree.
  [[nodiscard]] const Decimal& valueOf(const Node& leaf) const;
  [[nodiscard]] const Parameters& parameters() const { return data_->parameters; }
  /// The bits that hold the digits of all its numbers side by side: 1 + 10⁻³⁰ needs 100.
  [[nodiscard]] int literalBits() const { return data_->literalBits; }

 private:
  struct Data {
    Node tree;
    Parameters parameters;
    int literalBits = 0;
  };
  std::shared_ptr<const Data> data_;
};

}  // namespace epf
