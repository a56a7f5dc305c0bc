# Two programs that use mazemill as a library, built against the installed package.
cmake_minimum_required(VERSION 3.21)
project(library_tour LANGUAGES CXX)

find_package(mazemill REQUIRED)

foreach(program tour watch)
  add_executable(${program} ${program}.cpp)
  target_link_libraries(${program} PRIVATE mazemill::mazemill)
endforeach()
