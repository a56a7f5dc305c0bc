# Compiles the library in a few large units, so that each header is read only a few times.

# GCC takes every file of a unit for a header, where a class should not hold local types.
add_compile_options($<$<CXX_COMPILER_ID:GNU>:-Wno-subobject-linkage>)

# -O3 pays only in loops over cells or pixels. Elsewhere it would just slow the build.
set(folders_at_O1 src/api src/cli src/cli/commands src/options src/programs)
set(folders_at_O2 src/engine src/formats/drawing src/formats/read src/jobs src/report src/store)

# The solvers stay apart, since each is tuned for the way that it is inlined alone.
function(compile_by_folder target)
  set_target_properties(${target} PROPERTIES UNITY_BUILD ${MAZEMILL_UNITY} UNITY_BUILD_MODE GROUP)
  get_target_property(sources ${target} SOURCES)
  foreach(source ${sources})
    file(RELATIVE_PATH name ${PROJECT_SOURCE_DIR} ${source})
    get_filename_component(folder ${name} DIRECTORY)
    string(REPLACE / _ group ${folder})
    if(NOT folder STREQUAL solvers)
      set_source_files_properties(${source} PROPERTIES UNITY_GROUP ${group})
    endif()
    foreach(level O1 O2)
      if(folder IN_LIST folders_at_${level})
        set_source_files_properties(${PROJECT_BINARY_DIR}/CMakeFiles/${target}.dir/Unity/unity_${group}_cxx.cxx
          PROPERTIES COMPILE_OPTIONS $<$<CONFIG:Release>:-${level}>)
      endif()
    endforeach()
  endforeach()
endfunction()
