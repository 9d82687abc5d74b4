#pragma once

#include <QByteArray>
#include <QImage>

#include "ui/export/sheet.h"

struct GifFileType;

namespace epf::ui {

/// Builds an animated GIF that loops. Its palette is the theme's inks, each faded in steps towards
/// the paper, so lines keep their exact colours and no frame flickers.
class GifEncoder {
 public:
  /// Refuses a transparent page: a GIF cannot blend the edges of lines with what is behind it.
  explicit GifEncoder(const Page& page);
  GifEncoder(const GifEncoder&) = delete;
  GifEncoder& operator=(const GifEncoder&) = delete;
  ~GifEncoder();

  void add(const QImage& frame, int milliseconds);
  [[nodiscard]] QByteArray finish();

 private:
  QByteArray bytes_;
  QList<QRgb> palette_;
  QImage previous_;
  GifFileType* gif_ = nullptr;
};

}  // namespace epf::ui
