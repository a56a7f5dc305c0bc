// Numbers for people to read, to three significant digits: "412 ns", "1.52 ms", "3.10 GB".
#pragma once

#include <string>

namespace mazemill {

std::string readable_time(double nanoseconds);
std::string readable_number(double number);
std::string readable_bytes(double bytes);

}  // namespace mazemill
