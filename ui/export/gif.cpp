#include "ui/export/gif.h"

#include <gif_lib.h>

#include <array>
#include <memory>

#include "ui/document/files.h"

namespace epf::ui {
namespace {

constexpr int kColours = 256;
/// The index that leaves the frame before showing, so that only what moves takes space.
constexpr int kUnchanged = kColours - 1;
constexpr int kTones = 16;

int append(GifFileType* gif, const GifByteType* data, int size) {
  static_cast<QByteArray*>(gif->UserData)->append(reinterpret_cast<const char*>(data), size);
  return size;
}

void check(int result) {
  if (result == GIF_ERROR) throw WriteFailure("The GIF could not be encoded.");
}

}  // namespace

GifEncoder::GifEncoder(const Page& page) {
  if (page.style.isTransparent)
    throw Refusal("A GIF cannot be transparent; choose a light or dark background.");
  palette_ << page.style.colour(Ink::Paper).rgb();
  for (int ink = static_cast<int>(Ink::Shade); ink <= static_cast<int>(Ink::Fault); ++ink) {
    for (int tone = 0; tone < kTones; ++tone) {
      palette_
          << page.style.colour(static_cast<Ink>(ink), static_cast<double>(tone) / kTones).rgb();
    }
  }
  std::array<GifColorType, kColours> colours{};
  std::ranges::transform(palette_, colours.begin(), [](QRgb rgb) {
    return GifColorType{static_cast<GifByteType>(qRed(rgb)), static_cast<GifByteType>(qGreen(rgb)),
                        static_cast<GifByteType>(qBlue(rgb))};
  });
  const std::unique_ptr<ColorMapObject, void (*)(ColorMapObject*)> map(
      GifMakeMapObject(kColours, colours.data()), GifFreeMapObject);

  gif_ = EGifOpen(&bytes_, append, nullptr);
  check(gif_ != nullptr ? GIF_OK : GIF_ERROR);
  EGifSetGifVersion(gif_, true);
  check(EGifPutScreenDesc(gif_, page.pixels.width(), page.pixels.height(), 8, 0, map.get()));
  constexpr std::array<GifByteType, 3> kForever{1, 0, 0};
  check(EGifPutExtensionLeader(gif_, APPLICATION_EXT_FUNC_CODE));
  check(EGifPutExtensionBlock(gif_, 11, "NETSCAPE2.0"));
  check(EGifPutExtensionBlock(gif_, kForever.size(), kForever.data()));
  check(EGifPutExtensionTrailer(gif_));
}

GifEncoder::~GifEncoder() {
  if (gif_ != nullptr) EGifCloseFile(gif_, nullptr);
}

void GifEncoder::add(const QImage& frame, int milliseconds) {
  const GraphicsControlBlock control{DISPOSE_DO_NOT, false, milliseconds / 10, kUnchanged};
  std::array<GifByteType, 4> extension{};
  EGifGCBToExtension(&control, extension.data());
  check(EGifPutExtension(gif_, GRAPHICS_EXT_FUNC_CODE, extension.size(), extension.data()));
  check(EGifPutImageDesc(gif_, 0, 0, frame.width(), frame.height(), false, nullptr));

  const QImage indexed = frame.convertToFormat(QImage::Format_Indexed8, palette_);
  std::vector<GifPixelType> line(frame.width());
  for (int y = 0; y < frame.height(); ++y) {
    const uchar* now = indexed.constScanLine(y);
    const uchar* before = previous_.isNull() ? nullptr : previous_.constScanLine(y);
    for (int x = 0; x < frame.width(); ++x)
      line[x] = before != nullptr && before[x] == now[x] ? kUnchanged : now[x];
    check(EGifPutLine(gif_, line.data(), frame.width()));
  }
  previous_ = indexed;
}

QByteArray GifEncoder::finish() {
  check(EGifCloseFile(std::exchange(gif_, nullptr), nullptr));
  return bytes_;
}

}  // namespace epf::ui
