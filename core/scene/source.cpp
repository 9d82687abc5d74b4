#include "core/scene/source.h"

#include <algorithm>

#include "core/formula/editing.h"
#include "core/formula/parser.h"
#include "core/formula/printer.h"
#include "core/formula/reciprocal.h"

namespace epf {
namespace {

/// The formula, its reciprocal, a highlighted part and the ghosts, twice over.
constexpr std::size_t kFormulasKept = 16;

void addClasses(const Node& node, const Path& path, const Parameters& parameters, const Task& task,
                std::map<Path, int>& classes) {
  if (!path.empty()) {
    task.throwIfCancelled();
    Node part = node;
    part.muted = false;
    try {
      if (part.divides) part = Node{.kind = Node::Kind::Product, .children = {part}};
      classes[path] = Epf(Function(asSum(std::move(part)), parameters)).order();
    } catch (const Refusal&) {
      classes[path] = -1;
    }
  }
  if (!node.is(Node::Kind::Sum) && !node.is(Node::Kind::Product)) return;
  for (int k = 0; k < std::ssize(node.children); ++k) {
    addClasses(node.children[k], childOf(path, k), parameters, task, classes);
  }
}

}  // namespace

const Epf& Analysis::requireExact() const {
  if (exact) return *exact;
  throw NotPredictable(obstacle.value());
}

Source direct(Source source) {
  source.reciprocal = Reciprocal::Never;
  return source;
}

Shared<Function> functionOf(const Source& source, Work work) {
  if (source.reciprocal == Reciprocal::Automatic) {
    const auto analysis = analysisOf(source, work);
    return {analysis, &analysis->function};
  }
  const auto build = [&] {
    const Function f(source.formula, source.parameters);
    return source.reciprocal == Reciprocal::Always
               ? Function(reciprocalOf(f.tree()), source.parameters)
               : f;
  };
  return work.remember(std::tuple(source.formula, source.parameters, source.reciprocal), build,
                       kFormulasKept);
}

Shared<Analysis> analysisOf(const Source& source, Work work) {
  if (source.reciprocal == Reciprocal::Automatic) {
    auto plain = analysisOf(direct(source), work);
    if (plain->exact) return plain;
    Source flipped = source;
    flipped.reciprocal = Reciprocal::Always;
    try {
      if (auto reciprocal = analysisOf(flipped, work); reciprocal->exact) return reciprocal;
    } catch (const Refusal&) {
      // 1/f is past a limit or has no value, which is no fault of f's.
    }
    return plain;
  }
  const auto function = functionOf(source, work);
  const bool isReciprocal = source.reciprocal == Reciprocal::Always;
  const auto analyse = [&]() -> Analysis {
    try {
      return {*function, Epf(*function), std::nullopt, isReciprocal};
    } catch (const NotPredictable& obstacle) {
      return {*function, std::nullopt, obstacle, isReciprocal};
    }
  };
  return work.remember(function, analyse, kFormulasKept);
}

Shared<Problem> problemOf(const Source& source, const SamplePlan& plan, Work work) {
  const auto analysis = analysisOf(source, work);
  return work.remember(std::tuple(analysis, plan), [&] {
    return Problem(analysis->function, analysis->exact, plan, work.task);
  });
}

std::int64_t defaultSamples(int inputs) { return std::max(50, 3 * inputs); }

Shared<std::map<Path, int>> classesOf(const Source& source, Work work) {
  return work.remember(std::tuple(source.formula, source.parameters), [&] {
    std::map<Path, int> classes;
    addClasses(parse(source.formula), {}, source.parameters, work.task, classes);
    return classes;
  });
}

Source partOf(Source source, const Path& path) {
  Node root = parse(source.formula);
  Node* node = &root;
  for (std::size_t depth = 0; depth < path.size(); ++depth) {
    if (path[depth] >= std::ssize(node->children)) break;
    const bool isAlone = node->is(Node::Kind::Sum) || depth + 1 == path.size();
    if (isAlone) node->children = {Node(node->children[path[depth]])};
    if (isAlone && node->is(Node::Kind::Product)) node->negative = false;
    node = &node->children[isAlone ? 0 : path[depth]];
    node->muted = false;
  }
  source.formula = toText(root);
  return direct(std::move(source));
}

}  // namespace epf
