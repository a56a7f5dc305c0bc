# A program that uses mazemill as a library, built against the installed package.
cmake_minimum_required(VERSION 3.21)
project(library_tour LANGUAGES CXX)

find_package(mazemill REQUIRED)

add_executable(tour tour.cpp)
target_link_libraries(tour PRIVATE mazemill::mazemill)
