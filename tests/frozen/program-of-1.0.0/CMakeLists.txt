cmake_minimum_required(VERSION 3.21)
project(own_solver LANGUAGES CXX)

find_package(mazemill 1.0 REQUIRED)

add_executable(mymill main.cpp)
target_link_libraries(mymill PRIVATE mazemill::mazemill)

add_executable(batch batch.cpp)
target_link_libraries(batch PRIVATE mazemill::mazemill)
