#include "ui/document/shipped_lessons.h"

#include <QDir>

#include "core/text/words.h"
#include "ui/document/files.h"

namespace sixspaces {

const std::vector<ShippedLesson>& shippedLessons() {
    static const std::vector<ShippedLesson> lessons = [] {
        std::vector<ShippedLesson> found;
        for (const QFileInfo& file :
             QDir(":/lessons").entryInfoList(QDir::Files, QDir::Name)) { // "01-ID.scene.json"
            std::string text(InputFile(file.filePath()).text());
            found.push_back({file.baseName().section('-', 1).toStdString(), readTitle(text), std::move(text)});
        }
        return found;
    }();
    return lessons;
}

const ShippedLesson& shippedLesson(std::string_view key) {
    for (std::size_t index = 0; index < shippedLessons().size(); ++index) {
        if (key == std::to_string(index + 1)) return shippedLessons()[index];
    }
    return entryNamed(shippedLessons(), "lesson", key);
}

} // namespace sixspaces
