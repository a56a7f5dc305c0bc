# Unless one is given, the Python that has what the tests need. The first on the PATH may not see
# the system's packages, and may be too new for the system's pybind11.
foreach(python /usr/bin/python3 python3)
  if(NOT Python_EXECUTABLE)
    execute_process(COMMAND ${python} -c "import matplotlib, numpy, pandas, PIL, pytest, sys; print(sys.executable)"
                    OUTPUT_VARIABLE Python_EXECUTABLE OUTPUT_STRIP_TRAILING_WHITESPACE ERROR_QUIET)
  endif()
endforeach()
if(NOT Python_EXECUTABLE)
  unset(Python_EXECUTABLE)
  if(MAZEMILL_TESTS)
    message(FATAL_ERROR "The tests need Python with matplotlib, numpy, pandas, Pillow and pytest")
  endif()
endif()
