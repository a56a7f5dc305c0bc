// Tells kinds of file by their first bytes.
#include "formats/read/foreign_files.hpp"

#include "core/strings.hpp"

namespace mazemill {

std::string about_foreign_file(std::string_view start) {
  const auto holds = [&](std::string_view text) {
    return start.substr(0, 4096).find(text) != start.npos;
  };
  const auto picture = [](const char* kind) {
    return std::string("it is ") + kind + ", which is not read; save it as PNG";
  };
  if (start.starts_with("PK\3\4") && (holds("xl/") || holds("opendocument.spreadsheet")))
    return "it is a spreadsheet; save it as CSV";
  if (start.starts_with("PK\3\4") || start.starts_with("\x1F\x8B"))
    return "it is an archive; unpack it first";
  if (start.starts_with("%PDF-")) return picture("a PDF");
  if (start.starts_with({"II*\0", 4}) || start.starts_with({"MM\0*", 4}))
    return picture("a TIFF picture");
  if (start.starts_with("RIFF") && holds("WEBP")) return picture("a WebP picture");
  if (start.starts_with("P4\n") || start.starts_with("P3\n") || start.starts_with("P6\n"))
    return picture("a PBM or PPM picture");
  if (trim(start.substr(0, 64), " \t\r\n\xEF\xBB\xBF").starts_with('<') && holds("<svg"))
    return picture("an SVG drawing");
  return {};
}

}  // namespace mazemill
