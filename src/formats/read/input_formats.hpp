// Every format that can be read, and how a file's content tells which it has.
#pragma once

#include <span>
#include <string_view>

#include "formats/read/context.hpp"
#include "io/input_file.hpp"

namespace mazemill {

struct InputFormat {
  std::string_view name;
  std::string_view summary;
  /// Given a file's first bytes, and the same as clean text.
  bool (*matches)(std::string_view bytes, std::string_view text);
  /// Null for datasets and scenarios, which are more than a run of mazes.
  std::unique_ptr<MazeReader> (*open)(const std::shared_ptr<InputFile>& file,
                                      const ReadContext& context);
  /// Which of the options for reading it heeds.
  std::string_view heeds = "wall floor costs start-mark goal-mark encoding";
  /// For a format that we export with labels. Reads nothing away.
  ExportFacts (*facts)(const std::shared_ptr<InputFile>& file,
                       const ReadContext& context) = nullptr;
};

std::span<const InputFormat> input_formats();

inline constexpr std::string_view dataset_mark = "\x89MAZES\r\n";
bool looks_like_dataset(std::string_view start);

/// The format that `input_format` names, else the first that matches. Reads nothing away.
const InputFormat& format_of(InputFile& file, const ReadOptions& options);

}  // namespace mazemill
