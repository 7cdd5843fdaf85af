#include "engine/gyges/written_move.hpp"

#include <algorithm>
#include <charconv>

#include "engine/error.hpp"
#include "engine/text.hpp"

namespace ringside::gyges {
namespace {

constexpr Square kSouthGoal = square_at(0, 0);
constexpr Square kNorthGoal = square_at(kRows + 1, 0);

/// No route is longer: each step uses up one of the board's 60 lines, or enters the goal.
constexpr std::size_t kMaxListedSquares = 64;

[[noreturn]] void refuse_form() {
  throw InputError("write a move as f1-e3, a punch as f6xe6-a2 and a win as d2-goal");
}

bool is_digit(char c) { return '0' <= c && c <= '9'; }

Square helios_square(std::string_view text) {
  constexpr int kFirstGoal = kRows * kFiles;
  int number = -1;
  if (std::from_chars(text.data(), text.data() + text.size(), number).ptr != text.data() + text.size())
    refuse_form();
  if (number == kFirstGoal) return kSouthGoal;
  if (number == kFirstGoal + 1) return kNorthGoal;
  if (number < 0 || number > kFirstGoal)
    throw InputError("Helios numbers the squares 0 to 37, not " + quote(text));
  return square_at(number / kFiles + 1, number % kFiles);
}

WrittenMove read_helios(const Position& position, std::string_view text) {
  const auto numbers = split(text, "|");
  if (numbers.size() < 2 || numbers.size() > 3 || std::ranges::count(text, '|') + 1 != std::ssize(numbers))
    refuse_form();
  const auto square = [&](int index) { return position.orient(helios_square(numbers[index])); };
  WrittenMove move{square(0), {{square(1), {}}}, numbers.size() == 3};
  if (move.punches) move.drop = square(2);
  return move;
}

/// Reads lettered and numeric moves, which differ only in their squares and in what a final bracket means:
///
///     square { [ "(" squares ")" ] square }  with an "x" before the last if it is punched,
///     then the drop square, after "x square", after "=", or in a final bracket
class MoveScanner {
 public:
  MoveScanner(const Position& position, std::string_view text) : position_(position), rest_(text) {}

  WrittenMove scan() {
    const bool lettered = !rest_.empty() && !is_digit(rest_[0]);
    move_.from = take_square();
    while (!rest_.empty() && !move_.drop) {
      if (take_mark("=")) {
        end_with_drop(take_square());
      } else {
        take_landing(lettered);
      }
    }
    if (!rest_.empty() || move_.landings.empty()) refuse_form();
    return move_;
  }

 private:
  void take_landing(bool lettered) {
    bool punched = take_punch_mark();
    std::vector<Square> bracketed;
    if (take_mark("(")) {
      while (!punched_or_closed(punched)) bracketed.push_back(take_square());
      if (rest_.empty() && !lettered)
        throw InputError("in a numeric move, '=' gives the drop square, as in 66x65=21");
      if (rest_.empty() && bracketed.size() == 1) return end_with_drop(bracketed[0]);
      punched |= take_punch_mark();
    }
    if (!move_.punches) {
      move_.landings.push_back({take_square(), bracketed});
      move_.punches = punched;
    } else if (!punched && bracketed.empty()) {
      end_with_drop(take_square());
    } else {
      throw InputError("a punch ends the move, so only the drop square can follow it");
    }
  }

  /// Takes the end of a bracket, which may hold the mark of the step that follows, as in "24-(14-15x)25=33".
  bool punched_or_closed(bool& punched) {
    if (!take_punch_mark()) return take_mark(")");
    punched = true;
    if (!take_mark(")")) refuse_form();
    return true;
  }

  void end_with_drop(Square square) {
    move_.punches = true;
    move_.drop = square;
  }

  bool take_punch_mark() { return take_mark("x") || take_mark("×"); }

  bool take_mark(std::string_view mark) {
    skip_separators();
    return take_prefix(rest_, mark);
  }

  void skip_separators() {
    while (take_prefix(rest_, " ") || take_prefix(rest_, "-") || take_prefix(rest_, ">") ||
           take_prefix(rest_, "→")) {
    }
  }

  Square take_square() {
    if (++squares_ > kMaxListedSquares) throw InputError("it lists more squares than any route has");
    if (take_mark("goal")) return kNorthGoal;  // the mover's view has the wanted goal there
    if (take_prefix(rest_, "p1")) return position_.orient(kSouthGoal);  // as gyges-online names the goals
    if (take_prefix(rest_, "p2")) return position_.orient(kNorthGoal);
    if (rest_.size() < 2 || !is_digit(rest_[1])) {
      if (take_prefix(rest_, "n")) return position_.orient(kNorthGoal);
      if (take_prefix(rest_, "s")) return position_.orient(kSouthGoal);
      refuse_form();
    }
    const std::string_view name = rest_.substr(0, 2);
    rest_.remove_prefix(2);
    const bool numeric = is_digit(name[0]);
    if ((!numeric && (name[0] < 'a' || name[0] > 'z')) || (!rest_.empty() && is_digit(rest_[0])))
      refuse_form();
    const int row = name[numeric ? 0 : 1] - '0';
    const int file = numeric ? name[1] - '1' : name[0] - 'a';
    if (row < 1 || row > kRows || file < 0 || file >= kFiles) {
      throw InputError(quote(name) + " is off the board, which goes from " +
                       (numeric ? "11 to 66" : "a1 to f6"));
    }
    return position_.orient(square_at(row, file));
  }

  const Position& position_;
  std::string_view rest_;
  std::size_t squares_ = 0;
  WrittenMove move_;
};

}  // namespace

WrittenMove read_written_move(const Position& position, std::string_view text) {
  const std::string plain = lower_case(plain_text(text));
  std::string_view move = trim(plain);
  move = trim(move.substr(0, move.find_last_not_of("!?+#*") + 1));  // a commentator's marks
  if (move.find('|') != std::string_view::npos) return read_helios(position, move);
  return MoveScanner(position, move).scan();
}

}  // namespace ringside::gyges
