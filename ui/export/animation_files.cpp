#include "ui/export/animation_files.h"

#include <QFileInfo>
#include <QProcess>
#include <QStandardPaths>

#include "core/text/input_error.h"
#include "ui/document/files.h"
#include "ui/export/figure_files.h"

namespace sixspaces {
namespace {

class Encoder {
public:
    Encoder(const QString& path, const QSize& size, int framesPerSecond, Progress& progress) : progress_(progress) {
        // Most players need even sides and this pixel format. A palette for each frame of a GIF needs no memory.
        const QStringList treatment =
            path.endsWith("gif", Qt::CaseInsensitive)
                ? QStringList{"-vf",
                              "split[a][b];[a]palettegen=stats_mode=single[p];[b][p]paletteuse=new=1:dither=none"}
                : QStringList{"-vf", "pad=ceil(iw/2)*2:ceil(ih/2)*2:color=white", "-pix_fmt", "yuv420p"};
        ffmpeg_.start("ffmpeg", QStringList{"-v", "error", "-xerror", "-f", "rawvideo", "-pix_fmt", "bgra", "-s",
                                            QString("%1x%2").arg(size.width()).arg(size.height()), "-r",
                                            QString::number(framesPerSecond), "-i", "-"} +
                                    treatment + QStringList{"file:" + path});
        if (!ffmpeg_.waitForStarted()) fail();
    }
    Encoder(const Encoder&) = delete;
    Encoder& operator=(const Encoder&) = delete;
    ~Encoder() {
        ffmpeg_.kill();
        ffmpeg_.waitForFinished();
    }

    void add(const QImage& frame) {
        ffmpeg_.write(reinterpret_cast<const char*>(frame.constBits()), frame.sizeInBytes());
        while (ffmpeg_.bytesToWrite() > 0 && isRunning()) ffmpeg_.waitForBytesWritten(100);
        if (!isRunning()) fail();
    }

    void finish() {
        ffmpeg_.closeWriteChannel();
        while (isRunning()) ffmpeg_.waitForFinished(100);
        if (ffmpeg_.exitStatus() != QProcess::NormalExit || ffmpeg_.exitCode() != 0) fail();
    }

private:
    bool isRunning() {
        progress_.report(progress_.fraction);
        return ffmpeg_.state() == QProcess::Running;
    }

    [[noreturn]] void fail() {
        const QString said = QString::fromUtf8(ffmpeg_.readAllStandardError()).section('\n', 0, 0).left(200);
        throw InputError("ffmpeg failed: " + (said.isEmpty() ? ffmpeg_.errorString() : said).toStdString());
    }

    QProcess ffmpeg_;
    Progress& progress_;
};

} // namespace

QString framePath(const QString& path, std::size_t frame) {
    const QFileInfo target(path);
    return target.dir().filePath(target.completeBaseName() + "-" +
                                 QString::number(frame + 1).rightJustified(4, '0') + ".png");
}

bool hasFfmpeg() {
    return !QStandardPaths::findExecutable("ffmpeg").isEmpty();
}

void writeAnimation(const QString& path, const Scene& scene, Display display, AnimationOptions options,
                    Progress& progress) {
    const bool isVideo = std::string_view(animationExtensions[extensionAmong(path, animationExtensions)]) != "png";
    if (isVideo && !hasFfmpeg())
        throw InputError("MP4 and GIF need ffmpeg, which is not installed; name a .png to get numbered frames");
    if (isVideo && options.figure.transparent) throw InputError("only numbered PNGs can be transparent");
    if (options.framesPerSecond < 1 || options.framesPerSecond > 120)
        throw InputError("an animation has from 1 to 120 frames a second");

    FigureOptions& figure = options.figure;
    figure.size = figureSize(scene, figure);
    showPane(display, scene, figure.pane);
    if (figure.pane != "image") figure.pane.clear();
    const Frames frames(scene, std::move(display), options.animation);

    if (const QString beyond = framePath(path, options.animation.frames); !isVideo && QFileInfo::exists(beyond))
        throw InputError(beyond.toStdString(), "this is of a longer film, which would be mixed with the new one");
    const QFileInfo target(path);
    OutputFiles files(target.path());
    std::optional<Encoder> encoder;
    if (isVideo) encoder.emplace(files.pathFor(target.fileName()), figure.size, options.framesPerSecond, progress);
    Progress withinFrame;
    FigurePainter painter(withinFrame);
    for (std::size_t frame = 0; frame < options.animation.frames; ++frame) {
        progress.report(static_cast<double>(frame) / static_cast<double>(options.animation.frames));
        const Display shown = frames.display(frame);
        const QImage image = painter.image(Snapshot(frames.scene(frame), shown.followed), shown, figure);
        isVideo ? encoder->add(image)
                : files.write(QFileInfo(framePath(path, frame)).fileName(), pngOf(image).toStdString());
    }
    if (isVideo) encoder->finish();
    files.commit();
}

} // namespace sixspaces
