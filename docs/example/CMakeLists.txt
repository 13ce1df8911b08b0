cmake_minimum_required(VERSION 3.22)
project(FollowAPoint LANGUAGES CXX)

find_package(SixSpaces REQUIRED)
add_executable(follow main.cpp)
target_link_libraries(follow PRIVATE SixSpaces::core)
