// The way from C++ to the plotting program.
#pragma once

#include <filesystem>
#include <string>

namespace mazemill {

/// The Python program that draws figures, and an interpreter that can run it.
class Plotter {
 public:
  /// Throws if either cannot be found. With no script given, ours is looked for.
  explicit Plotter(const std::string& script);

  /// Draws into the folder, from the tables in its `data` subfolder.
  void draw(const std::filesystem::path& folder, const std::string& format) const;

 private:
  std::filesystem::path script_;
  std::string python_;
};

}  // namespace mazemill
