cmake_minimum_required(VERSION 3.25)
project(Weights LANGUAGES CXX)

find_package(Epf REQUIRED)
add_executable(weights main.cpp)
target_link_libraries(weights PRIVATE Epf::core)
