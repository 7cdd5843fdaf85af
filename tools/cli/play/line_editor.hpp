#pragma once

#include <histedit.h>

#include <memory>
#include <optional>
#include <string>
#include <vector>

namespace ringside {

/// What the Tab key may offer.
struct Completions {
  std::vector<std::string> lines;
  std::vector<std::string> before_paths;  ///< the first words that a path follows
};

/// Reads lines from a terminal with libedit: editing, history, completion and the user's `~/.editrc`.
class LineEditor {
 public:
  LineEditor();
  LineEditor(const LineEditor&) = delete;
  LineEditor& operator=(const LineEditor&) = delete;

  /// Nothing after Ctrl-D or Ctrl-C.
  std::optional<std::string> read(const std::string& prompt, const Completions& completions);

 private:
  static LineEditor& owner(EditLine* editor);
  static char* give_prompt(EditLine* editor);
  static unsigned char complete(EditLine* editor, int key);

  std::unique_ptr<::History, void (*)(::History*)> history_;
  std::unique_ptr<EditLine, void (*)(EditLine*)> editor_;
  std::string prompt_;
  Completions completions_;
};

}  // namespace ringside
