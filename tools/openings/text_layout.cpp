#include <span>

#include "engine/gyges/gyges.hpp"
#include "engine/text.hpp"
#include "tools/cli/board_text.hpp"
#include "tools/cli/colour.hpp"
#include "tools/cli/help.hpp"
#include "tools/cli/table.hpp"
#include "tools/openings/layouts.hpp"
#include "tools/openings/sections.hpp"

namespace ringside::theory {
namespace {

constexpr std::size_t kBoardsAcross = 5;

std::string row_text(const gyges::Board& board, int row) {
  constexpr std::array kStyles = {cli::Style::dim, cli::Style::green, cli::Style::yellow, cli::Style::red};
  std::string text;
  for (int file = 0; file < gyges::kFiles; ++file) {
    const int size = board.size_at(gyges::square_at(row, file));
    text += cli::paint(size == 0 ? "." : std::to_string(size), kStyles[size]) + ' ';
  }
  return text;
}

/// Gygès boards side by side, with South at the bottom.
std::string small_boards(std::span<const Illustration> boards) {
  std::vector<cli::Column> columns = {{""}};
  for (const Illustration& board : boards) columns.push_back({board.caption});
  cli::Table table(columns);
  for (int row = gyges::kRows; row >= 0; --row) {
    std::vector<std::string> cells = {row == 0 ? "" : std::to_string(row)};
    for (const Illustration& board : boards) {
      const gyges::Board rings = board.game.history<gyges::Gyges>().position().south_view();
      cells.push_back(row == 0 ? "a b c d e f" : row_text(rings, row));
    }
    table.add_row(std::move(cells));
  }
  return table.text();
}

std::string table_text(const Section& section) {
  const std::vector<std::string> numbers = {"Rank", "Score",   "Games",  "Interval", "Average",
                                            "Trap", "Replies", "Win in", "Search",   "Self-play"};
  std::vector<cli::Column> columns;
  for (const std::string& heading : section.headings)
    columns.push_back(
        {heading, std::ranges::count(numbers, heading) > 0 ? cli::Align::right : cli::Align::left});
  cli::Table table(std::move(columns));
  for (const auto& row : section.rows) table.add_row(row);
  return table.text();
}

std::string section_text(const Section& section) {
  std::vector<std::string> blocks;
  for (const std::string& paragraph : section.paragraphs)
    blocks.push_back(std::string(trim(cli::wrap(paragraph))) + '\n');
  if (!section.rows.empty()) blocks.push_back(table_text(section));
  const std::span<const Illustration> boards = section.boards;
  for (std::size_t first = 0; first < boards.size(); first += kBoardsAcross) {
    const GameState& game = boards[first].game;
    blocks.push_back(game.game() == gyges::Gyges::kName
                         ? small_boards(boards.subspan(first, std::min(kBoardsAcross, boards.size() - first)))
                         : cli::board_text(game));
  }
  return cli::paint(section.title, cli::Style::bold) + "\n\n" + join(blocks, "\n");
}

}  // namespace

std::string answer_text(const io::Json& answer) {
  std::vector<std::string> sections;
  for (const Section& section : sections_of(answer)) sections.push_back(section_text(section));
  return join(sections, "\n");
}

}  // namespace ringside::theory
