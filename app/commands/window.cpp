#include <QApplication>
#include <QMessageBox>
#include <iostream>

#include "app/commands/commands.h"
#include "core/text/input_error.h"
#include "ui/render/offscreen_context.h"
#include "ui/shell/main_window.h"

namespace sixspaces {

int runWindow(const Arguments& arguments) {
    try {
        makeOffscreenContext();
    } catch (const InputError& error) { // also in a box, since whoever clicked an icon sees no terminal
        std::cerr << "sixspaces: " << error.what() << '\n';
        QMessageBox::critical(nullptr, "Six Spaces", asSentence(QString::fromUtf8(error.what())));
        return exitBadInput;
    }
    MainWindow window;
    if (arguments.file) {
        window.files().open(QString::fromStdString(*arguments.file),
                            [&](SceneFile& file) { applyArguments(arguments, file); });
    } else if (arguments.object || arguments.calls || arguments.lesson || arguments.step ||
               !arguments.settings.empty()) {
        const SceneFile file = loadScene(arguments);
        window.document().reset(file, {}, toQString(file.lesson.title));
    }
    window.files().offerUnsavedWork();
    window.show();
    return QApplication::exec();
}

} // namespace sixspaces
