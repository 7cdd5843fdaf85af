#include <iostream>
#include <ringside/ringside.hpp>

int main() try {
  ringside::Position position;
  position.play("321123");
  position.play("231132");

  ringside::Options options;
  options.seconds = 0.1;
  const ringside::Analysis analysis = ringside::search(position, options);
  std::cout << "best move " << analysis.move << ", expected result " << analysis.value << '\n';

  position.play(analysis.move);
  std::cout << *position.text() << ": " << ringside::solve(position, options).verdict << '\n';
} catch (const std::exception& error) {
  std::cerr << error.what() << '\n';
  return 1;
}
