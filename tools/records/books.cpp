#include "tools/records/books.hpp"

#include "search/theory/book.hpp"
#include "tools/support/text.hpp"
#include "tools/system/files.hpp"

namespace ringside {

bool names_book_file(const std::string& name) {
  const std::string word = lower_case(name);
  return !word.empty() && word != "none" && word != "no" && word != "off";
}

SearchSettings with_book(const std::string& name, SearchSettings settings) {
  settings.use_book = name.empty() || names_book_file(name);
  if (names_book_file(name))
    settings.book =
        std::make_shared<theory::Book>(parse_file(name, theory::kMaxBookBytes, theory::read_book));
  return settings;
}

}  // namespace ringside
