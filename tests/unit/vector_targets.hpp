// Runs a test with each set of vector instructions that the build and the processor share.
#pragma once

#include <gtest/gtest.h>
#include <hwy/targets.h>

namespace mazemill {

void on_every_vector_target(auto test) {
  for (const std::int64_t target : hwy::SupportedAndGeneratedTargets()) {
    SCOPED_TRACE(hwy::TargetName(target));
    hwy::SetSupportedTargetsForTest(target);
    test();
  }
  hwy::SetSupportedTargetsForTest(0);
}

}  // namespace mazemill
