// Reading results.csv back.
#pragma once

#include <functional>
#include <span>
#include <string>

#include "report/row.hpp"

namespace mazemill {

using QueryVisitor = std::function<void(std::span<const Row>)>;

/// Calls `visit` with the rows of each query and pass in a results CSV. Rows in the order that we
/// write them are streamed. If they turn out to have been sorted otherwise, `start_over` is called
/// and they are read again into memory and put back in order. With several threads, any of them may
/// make the calls, one at a time.
void read_results(const std::string& path, const QueryVisitor& visit,
                  const std::function<void()>& start_over, const std::string& encoding = {},
                  unsigned threads = 1);

/// Gives a function that reads the next row within the file's first bytes, and returns whether
/// there was one. A row's text is good until the next call.
std::function<bool(Row&)> rows_as_they_stand(const std::string& path, std::uint64_t bytes);

}  // namespace mazemill
