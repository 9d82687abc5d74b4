#include <QClipboard>

#include "core/formula/parser.h"
#include "core/formula/printer.h"
#include "tests/support/driver.h"
#include "tests/support/random_formula.h"
#include "tests/support/suite.h"
#include "ui/composer/block_board.h"
#include "ui/composer/blocks.h"
#include "ui/composer/formula_line.h"
#include "ui/composer/palette.h"
#include "ui/workspaces/derivation_view.h"

using namespace epf;
using namespace epf::test;
using namespace epf::ui;

namespace {

enum Tile { kConstant = 0, kPolynomial = 2, kExponential = 3, kCosine = 5 };

Scene sceneOf(const std::string& formula) {
  return {.source = {formula}, .explore = {{.perturbation = {}}}};
}
QPoint partOf(BlockBoard& board, const Path& path) { return board.blocks().rectOf(path).center(); }
/// A chip's left edge, which is no number.
QPoint edgeOf(BlockBoard& board, const Path& path) {
  return board.blocks().rectOf(path).topLeft() + QPoint(2, 12);
}

}  // namespace

class ComposerTest : public QObject {
  Q_OBJECT

 private slots:
  void buildsThePapersFunctionByMouse() {
    Driver driver(sceneOf("0"));
    auto& board = driver.find<BlockBoard>();
    driver.press("+ Add a block");
    auto& palette = driver.find<Palette>();
    for (const Tile tile : {kConstant, kExponential, kCosine})
      driver.click(palette, palette.tileRect(tile).center());
    // The second term starts with a block that is dragged onto the empty card.
    driver.drag(palette, palette.tileRect(kExponential).center(),
                palette.mapFromGlobal(board.mapToGlobal(partOf(board, {1}))));
    driver.click(palette, palette.tileRect(kCosine).center());
    QCOMPARE(driver.scene().source.formula, "2exp(-2t)cos(20t) + exp(-2t)cos(20t)");

    // Three pixels make a step: of 0.1 from 2, and of 1 from 20.
    for (const auto& [number, pixels] : {std::pair(0, 30), {2, 150}, {4, 120}}) {
      const QPoint at = board.blocks().numbers().at(number).rect.center();
      driver.drag(board, at, at + QPoint(pixels, 0));
    }
    QCOMPARE(driver.find<FormulaField>().text(), kPaper);
    VERIFY_BELOW(distance(driver.weightsInUse(), kPaperWeights), 1e-15);
  }

  void buildsThePapersFunctionByKeyboard() {
    Driver driver(sceneOf("0"));
    const auto add = [&](Tile tile, const QString& number) {
      driver.key(Qt::Key_Home);
      for (int k = 0; k < tile; ++k) driver.key(Qt::Key_Right);
      driver.key(Qt::Key_Return);
      driver.type(number);
      driver.key(Qt::Key_Return);
    };
    driver.key(Qt::Key_B, Qt::ControlModifier);
    add(kConstant, "3");
    for (const auto& [key, tile, number] : {std::tuple("*", kExponential, "-2"),
                                            {"*", kCosine, "70"},
                                            {"+", kExponential, "2"},
                                            {"*", kCosine, "20"}}) {
      driver.type(key);
      add(tile, number);
    }
    QCOMPARE(driver.scene().source.formula, kPaper);
    VERIFY_BELOW(distance(driver.weightsInUse(), kPaperWeights), 1e-15);
  }

  void reordersDuplicatesMutesAndRemoves() {
    Driver driver(sceneOf("2(1 + t)sin(t) - exp(t)"));
    auto& board = driver.find<BlockBoard>();
    const auto formula = [&] { return driver.scene().source.formula; };
    driver.drag(board, {6, partOf(board, {1}).y()}, {6, 1});
    QCOMPARE(formula(), "-exp(t) + 2(1 + t)sin(t)");
    driver.drag(board, edgeOf(board, {1, 2}), partOf(board, {0, 0}) + QPoint(8, 0));
    QCOMPARE(formula(), "-exp(t)sin(t) + 2(1 + t)");
    driver.press("Duplicate");
    QCOMPARE(formula(), "-exp(t)sin(t)sin(t) + 2(1 + t)");
    driver.press("Mute");
    QCOMPARE(formula(), "-exp(t)sin(t) mute(sin(t)) + 2(1 + t)");
    QCOMPARE(driver.weightsInUse().size(), 4);
    driver.press("Unmute");
    QCOMPARE(driver.weightsInUse().size(), 5);
    driver.click(board, edgeOf(board, {1, 1}));
    driver.key(Qt::Key_Left, Qt::ControlModifier);
    QCOMPARE(formula(), "-exp(t)sin(t)sin(t) + (1 + t)*2");
    driver.press("Remove");
    QCOMPARE(formula(), "-exp(t)sin(t)sin(t) + 2");
  }

  void aBracketedSumIsBuiltFromBlocks() {
    Driver driver(sceneOf("2t - sin(t)/exp(t)"));
    auto& board = driver.find<BlockBoard>();
    driver.click(board, edgeOf(board, {1, 0}));
    driver.press("( )");
    driver.click(driver.find<Palette>(), driver.find<Palette>().tileRect(kCosine).center());
    QCOMPARE(driver.scene().source.formula, "2t - (sin(t) + cos(20t))/exp(t)");
    driver.drag(board, {6, partOf(board, {0}).y()}, partOf(board, {1, 0, 2}));
    QCOMPARE(driver.scene().source.formula, "-(sin(t) + cos(20t) + 2t)/exp(t)");
  }

  void aNumberCanBeTypedAndTabGoesOn() {
    Driver driver(sceneOf("sin(5t + 1)"));
    auto& board = driver.find<BlockBoard>();
    driver.click(board, board.blocks().numbers().at(0).rect.center());
    for (const char* number : {"4", "-0.5", "2"}) {
      driver.type(number);
      driver.key(Qt::Key_Tab);
    }
    QCOMPARE(driver.scene().source.formula, "4sin(-0.5t + 2)");
  }

  void formulaToBlocksToFormulaChangesNothing() {
    Session session;
    BlockEditor editor(session, nullptr);
    Random random(12, Stream::Start);
    for (int trial = 0; trial < 200; ++trial) {
      const std::string text = randomText(random, 2);
      session.document().edit("", [&](Scene& scene) { setFormula(scene.source, text); });
      const BlockLayout layout(editor.tree(), 330, false);
      // A block command and its inverse print the formula twice from the blocks.
      editor.select(layout.parts()[random.below(layout.parts().size())]);
      editor.negate();
      editor.negate();
      QVERIFY2(parse(session.scene().source.formula) == parse(text),
               (text + "  became  " + session.scene().source.formula).c_str());
    }
  }

  void everyBlockHasItsClass() {
    const std::vector<int> classes{1, 3, 3, 1, 2, 2, 2, 2, 2, 3, 3, 3, 4, 4};
    QCOMPARE(paletteBlocks().size(), classes.size());
    for (std::size_t k = 0; k < classes.size(); ++k)
      QCOMPARE(Epf(Function(paletteBlocks()[k].formula)).order(), classes[k]);
    Driver driver(sceneOf("x tan(x)"));
    QCOMPARE(driver.facts().function.classes->at({0, 1}), -1);
    driver.click(driver.find<BlockBoard>(),
                 driver.find<BlockBoard>().blocks().rectOf({0, 2}).center());
    driver.click(driver.find<Palette>(), driver.find<Palette>().tileRect(kPolynomial).center());
    QCOMPARE(driver.scene().source.formula, "x tan(x)(1 + 4x - 5x^2)");
  }

  void pointingAtATermHighlightsIt() {
    Driver driver;
    auto& board = driver.find<BlockBoard>();
    Driver::mouse(QEvent::MouseMove, board, partOf(board, {1, 1}), Qt::NoButton);
    driver.settle();
    const Curve& curve = driver.curve("forecast", "part");
    VERIFY_NEAR(curve.y[100], std::exp(2 * curve.x[100]) * std::cos(20 * curve.x[100]), 1e-13);
    VERIFY_NEAR(driver.curve("roots", "part").y[0], std::exp(0.02) * std::sin(0.2), 1e-15);
  }

  void theDerivationEndsInEquationsToCopy() {
    Driver driver(sceneOf("sin(3t)^2"));
    driver.press("How the weights arise ›");
    QString all;
    for (const auto& line : driver.find<DerivationView>().text().lines)
      all += line.text.toPlainText() + '\n';
    VERIFY_CONTAINS(all, "W1 = 2 cos(3h) = 1.9991001");
    VERIFY_CONTAINS(all, "class 2 × 2 = 4");
    VERIFY_CONTAINS(all, "the class falls to 3");
    driver.press("Copy the differential equation as LaTeX");
    QCOMPARE(QGuiApplication::clipboard()->text(), "f'''(t) = -36\\,f'(t)");
    driver.press("Copy the recurrence as text");
    // 1 + 2cos(0.06), from its series.
    VERIFY_CONTAINS(QGuiApplication::clipboard()->text(), "f(t) = 2.99640107987040");
  }
};

EPF_SUITE(ComposerTest);
#include "composer_test.moc"
