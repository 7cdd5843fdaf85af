ringside_test(layers engine layers_test.cpp)
