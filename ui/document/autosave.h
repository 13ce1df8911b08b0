// Keeps a copy of unsaved work, so that it outlives a crash or a power cut.
#pragma once

#include <QLockFile>
#include <future>

#include "ui/document/document.h"

namespace sixspaces {

/// What a program that did not end properly left behind.
struct Leftover {
    QString copy; ///< A scene file.
    QString path; ///< Of the document itself; empty if it had none.
    QString title;
    std::size_t step = 0;
    bool isNew = false; ///< It has not been offered before.
};

class Autosave : public QObject {
    Q_OBJECT

public:
    explicit Autosave(const Document& document, QObject* parent = nullptr);
    Autosave(const Autosave&) = delete;
    Autosave& operator=(const Autosave&) = delete;
    /// A program that ends properly has asked about its unsaved work, so the copy goes.
    ~Autosave() override;

    /// Without waiting for the usual pause. False if there is then no copy.
    bool saveNow();

    /// The newest first. Those over a month old are deleted.
    static std::vector<Leftover> leftovers();
    static void markOffered(const Leftover& leftover);
    static void discard(const Leftover& leftover);

signals:
    /// Only the first time, so as not to keep interrupting a lecture.
    void failed(const QString& reason);

private:
    void save();
    void fail(const QString& reason);

    const Document& document_;
    QString copy_;
    QLockFile lock_;
    QTimer timer_;
    std::atomic<bool> hasFailed_ = false;
    std::future<void> job_;
};

} // namespace sixspaces
