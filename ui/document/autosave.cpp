#include "ui/document/autosave.h"

#include <QDateTime>
#include <QDir>
#include <QSettings>
#include <QStandardPaths>
#include <QUuid>

#include "core/scene/limits.h"
#include "ui/document/scene_files.h"

namespace sixspaces {
namespace {

QDir folder() {
    return QStandardPaths::writableLocation(QStandardPaths::AppLocalDataLocation) + "/unsaved";
}

QSettings originOf(const QString& copy) {
    return {copy + ".origin", QSettings::IniFormat};
}

} // namespace

Autosave::Autosave(const Document& document, QObject* parent)
    : QObject(parent),
      document_(document),
      copy_(folder().filePath(QUuid::createUuid().toString(QUuid::Id128) + ".json")),
      lock_(copy_ + ".lock") {
    timer_.setSingleShot(true);
    timer_.setInterval(1000);
    connect(&timer_, &QTimer::timeout, this, &Autosave::save);
    connect(&document, &Document::fileStateChanged, this, [this] {
        if (!timer_.isActive()) timer_.start();
    });
}

Autosave::~Autosave() {
    if (job_.valid()) job_.wait();
    discard({copy_});
}

bool Autosave::saveNow() {
    if (job_.valid()) job_.wait();
    discard({copy_});
    save();
    if (job_.valid()) job_.wait();
    return QFile::exists(copy_);
}

void Autosave::save() {
    if (job_.valid() && job_.wait_for(std::chrono::seconds(0)) != std::future_status::ready) return timer_.start();
    if (!document_.isModified()) return discard({copy_});
    if (!lock_.isLocked() && !(folder().mkpath(".") && lock_.tryLock()))
        return fail(QDir::toNativeSeparators(folder().path()) + " cannot be written");

    SceneFile contents = document_.contents();
    if (document_.isOnDetour() &&
        contents.lesson.steps.size() < limits::lessonSteps) { // a lesson's file holds only steps
        const auto next = contents.lesson.steps.begin() + static_cast<std::ptrdiff_t>(++contents.step);
        contents.lesson.steps.insert(next, recorded({.title = "Unsaved change"}, contents.scene, contents.display));
    }
    job_ = std::async(std::launch::async,
                      [this, contents = std::move(contents), path = document_.path(), title = document_.title()] {
                          try {
                              Progress unwatched;
                              saveScene(copy_, contents, unwatched);
                              QSettings origin = originOf(copy_);
                              origin.setValue("path", path);
                              origin.setValue("title", title);
                              origin.setValue("step", static_cast<uint>(contents.step));
                          } catch (const std::exception& error) { // the copy before stays whole
                              fail(QString::fromUtf8(error.what()));
                          }
                      });
}

void Autosave::fail(const QString& reason) {
    if (!hasFailed_.exchange(true)) emit failed(reason);
}

std::vector<Leftover> Autosave::leftovers() {
    std::vector<Leftover> found;
    for (const QFileInfo& file : folder().entryInfoList({"*.json"}, QDir::Files, QDir::Time)) {
        QLockFile lock(file.filePath() + ".lock");
        lock.setStaleLockTime(0); // it is stale only if its program has gone
        if (!lock.tryLock()) continue;
        if (file.lastModified().daysTo(QDateTime::currentDateTime()) > 31) {
            discard({file.filePath()});
            continue;
        }
        const QSettings origin = originOf(file.filePath());
        const QString path = origin.value("path").toString();
        const bool isOutdated = QFileInfo(path).lastModified() > file.lastModified(); // so Save must not replace it
        found.push_back({file.filePath(), isOutdated ? QString() : path,
                         origin.value("title", tr("Untitled")).toString(), origin.value("step").toUInt(),
                         !origin.value("offered").toBool()});
    }
    return found;
}

void Autosave::markOffered(const Leftover& leftover) {
    originOf(leftover.copy).setValue("offered", true);
}

void Autosave::discard(const Leftover& leftover) {
    QFile::remove(leftover.copy);
    QFile::remove(leftover.copy + ".origin");
}

} // namespace sixspaces
