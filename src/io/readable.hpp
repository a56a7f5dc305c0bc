// Numbers for people to read, to three significant digits: "412 ns", "1.52 ms", "3.10 GB".
#pragma once

#include <ctime>
#include <string>

namespace mazemill {

std::string readable_time(double nanoseconds);
std::string readable_number(double number);
std::string readable_bytes(double bytes);

/// The present, by a pattern of `strftime`. `in_zone` is `gmtime_r` or `localtime_r`.
std::string date_now(const char* pattern, std::tm* (*in_zone)(const std::time_t*, std::tm*));

}  // namespace mazemill
