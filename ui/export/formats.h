#pragma once

#include <QByteArray>
#include <QImage>
#include <cstdint>

#include "ui/export/sheet.h"

namespace epf::ui {

enum class Format : std::uint8_t { Png, Svg, Pdf, Csv, Gif };

/// By the file's ending. Refuses another one.
[[nodiscard]] Format formatOf(const QString& path);
[[nodiscard]] QString endingOf(Format format);

/// `scale` makes a smaller or larger picture of the same page, for a preview.
[[nodiscard]] QImage sheetImage(const Sheet& sheet, const Page& page, double scale = 1);
/// It carries the scene. Unlike drawing, this can run on any thread.
[[nodiscard]] QByteArray pngOf(QImage image, const Scene& scene, const Page& page);

/// The whole file.
[[nodiscard]] QByteArray encode(const Sheet& sheet, const Page& page, Format format);

}  // namespace epf::ui
