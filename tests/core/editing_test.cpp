#include "core/formula/editing.h"

#include "core/formula/parser.h"
#include "core/formula/printer.h"
#include "core/scene/source.h"
#include "tests/support/random_formula.h"
#include "tests/support/suite.h"

using namespace epf;
using namespace epf::test;

namespace {

std::string edited(const char* formula, const std::function<void(Node&)>& edit) {
  Node tree = parse(formula);
  edit(tree);
  return toText(tree);
}

Path randomPart(Random& random, const Node& root) {
  Path path;
  const Node* node = &root;
  do {
    path.push_back(static_cast<int>(random.below(node->children.size())));
    node = &node->children[path.back()];
  } while ((node->is(Node::Kind::Sum) || node->is(Node::Kind::Product)) && random.below(4) > 0);
  return path;
}

int leavesOf(const Node& node) {
  int count = 0;
  forEachNode(node, [&](const Node& part) { count += part.children.empty() ? 1 : 0; });
  return count;
}

}  // namespace

class EditingTest : public QObject {
  Q_OBJECT

 private slots:
  void blocksMultiplyWithinATermAndTermsAdd() {
    QCOMPARE(edited("3t",
                    [](Node& n) {
                      insertBlock(n, {0, 2}, parse("exp(-t)cos(t)"));
                    }),
             "3t exp(-t)cos(t)");
    QCOMPARE(edited("3t", [](Node& n) { insertBlock(n, {0, 1}, parse("1 + t")); }), "3(1 + t)t");
    QCOMPARE(edited("3t", [](Node& n) { insertBlock(n, {0}, parse("1 - t^2")); }), "1 - t^2 + 3t");
    QCOMPARE(edited("0", [](Node& n) { insertBlock(n, {1}, parse("sin(t)")); }), "sin(t)");
  }

  void removingLeavesNothingEmpty() {
    QCOMPARE(edited("2(t) + 1", [](Node& n) { removeBlock(n, {0, 1, 0, 0}); }), "2 + 1");
    QCOMPARE(edited("sin(t)", [](Node& n) { removeBlock(n, {0, 0}); }), "0");
    QCOMPARE(edited("t/exp(t)", [](Node& n) { removeBlock(n, {0, 0}); }), "1/exp(t)");
  }

  void movingKeepsSignsAndGroups() {
    QCOMPARE(edited("1 - 2t + 3(t + 1)", [](Node& n) { moveBlock(n, {1}, {0}); }),
             "-2t + 1 + 3(t + 1)");
    QCOMPARE(edited("sin(t) + 2t",
                    [](Node& n) {
                      QCOMPARE(moveBlock(n, {0, 0}, {1, 1}), (Path{0, 1}));
                    }),
             "2sin(t)t");
    QCOMPARE(edited("2(t + 1)cos(t)",
                    [](Node& n) {
                      moveBlock(n, {0, 1}, {1});
                    }),
             "2cos(t) + (t + 1)");
  }

  void numbersPassThroughZero() {
    QCOMPARE(numberAt(parse("exp(-2t)"), {0, 0, 0, 0, 0}), Decimal(-2));
    QCOMPARE(edited("exp(-2t)",
                    [](Node& n) {
                      setNumber(n, {0, 0, 0, 0, 0}, Decimal(3));
                    }),
             "exp(3t)");
    QCOMPARE(edited("1 + sin(t)", [](Node& n) { setNumber(n, {1}, Decimal("-0.5")); }),
             "1 - 0.5sin(t)");
    QCOMPARE(edited("t^2", [](Node& n) { setNumber(n, {0, 0, 1}, Decimal(-1)); }), "t^(-1)");
  }

  void aPartKeepsTheFactorsAroundItsBracket() {
    QCOMPARE(partOf({"2(1 - t)cos(t) + mute(5t)"}, {0, 1, 1}).formula, "2(-t)cos(t)");
    QCOMPARE(partOf({"2(1 - t)cos(t) + mute(5t)"}, {1}).formula, "5t");
  }

  void anyMoveKeepsEveryBlockAndStaysAFormula() {
    Random random(5, Stream::Start);
    for (int trial = 0; trial < 2000; ++trial) {
      Node tree = parse(randomText(random, 2));
      if (toText(tree) == "0") continue;
      const int leaves = leavesOf(tree);
      const Path from = randomPart(random, tree);
      const Node moved = nodeAt(tree, from);
      const Path place = isTermPath(from)
                             ? Path{static_cast<int>(random.below(tree.children.size() + 1))}
                             : randomPart(random, tree);
      const Path arrived = moveBlock(tree, from, place);
      QCOMPARE(leavesOf(tree), leaves);
      QCOMPARE(leavesOf(nodeAt(tree, arrived)), leavesOf(moved));
      QCOMPARE(refusalOf([&] { (void)parse(toText(tree)); }), "not refused");
    }
  }
};

EPF_SUITE(EditingTest);
#include "editing_test.moc"
