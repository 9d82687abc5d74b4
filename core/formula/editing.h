#pragma once

#include "core/formula/expression.h"

/// Edits of a formula as blocks. A path of odd length names a term, one of even length a factor.
/// Each edit returns the path of the part that it leaves the user with.
namespace epf {

[[nodiscard]] inline bool isTermPath(const Path& path) { return path.size() % 2 == 1; }
[[nodiscard]] Path parentOf(Path path);
[[nodiscard]] Path childOf(Path path, int index);
/// Whether `path` is `ancestor` or lies inside it.
[[nodiscard]] bool liesWithin(const Path& path, const Path& ancestor);

/// Inserts a formula so that it starts at `place`. As a factor, a sum of terms gets brackets. It
/// takes the place of a formula that is only 0.
Path insertBlock(Node& root, const Path& place, Node block);
/// Removes a part, and any term or bracket that it leaves empty. An empty formula is 0.
Path removeBlock(Node& root, const Path& path);
Path duplicateBlock(Node& root, const Path& path);
/// Puts brackets around a term or a factor.
Path bracketBlock(Node& root, const Path& path);
/// The part whose flag mutes this one: its term, if it is that term's only factor.
[[nodiscard]] Path mutedWith(const Node& root, const Path& path);
/// Moves a term or a factor to `place`, as counted before the move.
Path moveBlock(Node& root, const Path& from, const Path& place);

/// The number at `path`, with the sign of its term if it leads one. For a term that no number
/// leads, its coefficient ±1.
[[nodiscard]] Decimal numberAt(const Node& root, const Path& path);
void setNumber(Node& root, const Path& path, const Decimal& value);
[[nodiscard]] bool hasCoefficient(const Node& term);

/// The same formula in another variable.
[[nodiscard]] Node withVariable(Node node, const std::string& name);

}  // namespace epf
