#include "ui/typeset/box.h"

#include <QFontMetricsF>
#include <QPainter>
#include <algorithm>
#include <cmath>

namespace epf::ui {
namespace {

using Kind = Label::Kind;

constexpr double kMathScale = 1.16;
constexpr double kScriptScale = 0.72;
constexpr double kSmallestScript = 0.5;

/// Lengths below are in ems of the current size.
class Setter {
 public:
  Setter(double pixels, Face plainFace) : full_(pixels), plainFace_(plainFace) {}

  [[nodiscard]] Box set(const Label& label, double size) const {
    Box box = untagged(label, size);
    if (label.tag >= 0) box.tags.push_back({label.tag, {0, -box.ascent, box.width, box.height()}});
    return box;
  }

 private:
  [[nodiscard]] Box untagged(const Label& label, double size) const {
    const double em = size * kMathScale;
    switch (label.kind) {
      case Kind::Plain: return text(label.text, plainFace_, size);
      case Kind::Upright: return text(label.text, Face::Upright, em);
      case Kind::Italic: return padded(text(label.text, Face::Italic, em), 0.02 * em, 0.04 * em);
      case Kind::Gap: return {.width = 0.16 * em};
      case Kind::Operator: {
        if (label.text.isEmpty()) return {};
        const double space = (size < 0.8 * full_ ? 0.06 : 0.24) * em;
        return padded(text(label.text, Face::Upright, em), space, space);
      }
      case Kind::Scripts: return scripts(label, size);
      case Kind::Fraction: return fraction(label, size);
      case Kind::Brackets: return brackets(label, size);
      case Kind::Root: return root(label, size);
      case Kind::Row: break;
    }
    Box box;
    for (const Label& part : label.parts) box.place(set(part, size), {box.width, 0});
    return box;
  }

  static Box text(const QString& text, Face face, double pixels) {
    const QFont& font = fontOf(face, static_cast<int>(std::lround(pixels)));
    return {QFontMetricsF(font).horizontalAdvance(text),
            0.8 * pixels,
            0.17 * pixels,
            {{text, &font, {}}}};
  }

  static Box padded(const Box& inner, double left, double right) {
    Box box;
    box.place(inner, {left, 0});
    box.width += right;
    return box;
  }

  [[nodiscard]] Box scripts(const Label& label, double size) const {
    const double em = size * kMathScale;
    const double small = std::max(size * kScriptScale, full_ * kSmallestScript);
    Box box = set(label.parts[0], size);
    const double x = box.width;
    if (!label.parts[1].isEmpty()) {
      const Box up = set(label.parts[1], small);
      box.place(up, {x, -std::max({0.4 * em, box.ascent - 0.4 * em, up.descent + 0.2 * em})});
    }
    if (!label.parts[2].isEmpty()) box.place(set(label.parts[2], small), {x - 0.06 * em, 0.2 * em});
    box.width += 0.03 * em;
    return box;
  }

  [[nodiscard]] Box fraction(const Label& label, double size) const {
    const double em = size * kMathScale;
    const double small = std::max(size * 0.9, full_ * kSmallestScript);
    const Box top = set(label.parts[0], small);
    const Box bottom = set(label.parts[1], small);
    const double width = std::max(top.width, bottom.width) + 0.4 * em;
    const double axis = -0.26 * em;
    Box box{.width = width};
    box.place(top, {(width - top.width) / 2, axis - 0.1 * em - top.descent});
    box.place(bottom, {(width - bottom.width) / 2, axis + 0.12 * em + bottom.ascent});
    box.rules.push_back({{{0.1 * em, axis}, {width - 0.1 * em, axis}}, 0.055 * em});
    return box;
  }

  [[nodiscard]] Box brackets(const Label& label, double size) const {
    const double em = size * kMathScale;
    const Box inner = set(label.parts[0], size);
    const bool isTall = inner.height() > 1.35 * em;
    const double pixels = isTall ? std::min(inner.height() * 1.1, 4 * em) : em;
    // A bracket's middle lies a quarter of its size above the baseline.
    const double drop = isTall ? (inner.descent - inner.ascent) / 2 + 0.25 * pixels : 0;
    Box box;
    box.place(text(label.text.left(1), Face::Upright, pixels), {0, drop});
    box.place(inner, {box.width, 0});
    box.place(text(label.text.right(1), Face::Upright, pixels), {box.width, drop});
    return box;
  }

  [[nodiscard]] Box root(const Label& label, double size) const {
    const double em = size * kMathScale;
    Box box = padded(set(label.parts[0], size), 0.62 * em, 0.12 * em);
    const double top = -box.ascent - 0.08 * em;
    const double hook = box.descent - 0.45 * em;
    box.rules.push_back({{{0.04 * em, hook + 0.08 * em},
                          {0.16 * em, hook},
                          {0.32 * em, box.descent},
                          {0.56 * em, top},
                          {box.width - 0.05 * em, top}},
                         0.055 * em});
    box.ascent += 0.14 * em;
    return box;
  }

  double full_;
  Face plainFace_;
};

}  // namespace

void Box::place(const Box& other, QPointF at) {
  for (const Run& run : other.runs) runs.push_back({run.text, run.font, run.origin + at});
  for (const Rule& rule : other.rules) rules.push_back({rule.points.translated(at), rule.width});
  for (const Tagged& part : other.tags) tags.push_back({part.tag, part.rect.translated(at)});
  width = std::max(width, at.x() + other.width);
  ascent = std::max(ascent, other.ascent - at.y());
  descent = std::max(descent, other.descent + at.y());
}

QPointF Box::originIn(const QRectF& rect, Qt::Alignment alignment) const {
  const auto share = [&](Qt::AlignmentFlag start, Qt::AlignmentFlag end) {
    return alignment.testFlag(start) ? 0 : (alignment.testFlag(end) ? 1 : 0.5);
  };
  return {rect.left() + share(Qt::AlignLeft, Qt::AlignRight) * (rect.width() - width),
          rect.top() + ascent + share(Qt::AlignTop, Qt::AlignBottom) * (rect.height() - height())};
}

void Box::draw(QPainter& painter, QPointF origin, const QColor& colour) const {
  origin.setY(std::round(origin.y()));
  painter.setPen(colour);
  for (const Run& run : runs) {
    painter.setFont(*run.font);
    painter.drawText(origin + run.origin, run.text);
  }
  if (!rules.empty()) painter.setRenderHint(QPainter::Antialiasing);
  for (const Rule& rule : rules) {
    painter.setPen(QPen(colour, rule.width, Qt::SolidLine, Qt::FlatCap, Qt::RoundJoin));
    painter.drawPolyline(rule.points.translated(origin));
  }
}

Box layOut(const Label& label, double pixels, Face plainFace) {
  return Setter(pixels, plainFace).set(label, pixels);
}

Box layOutWrapped(const Label& label, double pixels, double width, int mostLines) {
  const std::vector<Label> parts = row({label}).parts;
  Box whole;
  Box line;
  int lines = 0;
  const auto endLine = [&] {
    whole.place(line, {0, lines++ == 0 ? 0 : whole.descent + 0.35 * pixels + line.ascent});
    line = {};
  };
  for (auto next = parts.begin(); next != parts.end();) {
    Box word = layOut(*next, pixels);
    // A word too long for a line is broken between its factors.
    for (++next; next != parts.end() && next->kind != Kind::Operator; ++next) {
      const Box part = layOut(*next, pixels);
      if (word.width + part.width > width - 2 * pixels) break;
      word.place(part, {word.width, 0});
    }
    const bool isLastLine = lines + 1 == mostLines;
    const double room = width - (isLastLine && next != parts.end() ? 1.6 * pixels : 0);
    if (line.width + word.width > room && !line.runs.empty()) {
      if (isLastLine) {
        line.place(layOut(upright(" …"), pixels), {line.width, 0});
        break;
      }
      endLine();
    }
    line.place(word, {line.width, 0});
  }
  endLine();
  return whole;
}

}  // namespace epf::ui
