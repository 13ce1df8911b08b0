#include "app/arguments.h"

#include <CLI/CLI.hpp>
#include <filesystem>
#include <iostream>

#include "core/text/words.h"

namespace sixspaces {
namespace {

constexpr const char* examples = R"(Examples:
  sixspaces                                  open the window
  sixspaces teapot.obj                       open it on a model
  sixspaces matrices --format latex --set camera.eye=3,0,4
  sixspaces trace lecture.scene.json --point 1,1,0 --format json
  sixspaces render teapot.obj --pane clip --size 1600x1200 -o clip.png
  sixspaces info teapot.obj

Exit status: 0 done, 2 bad usage or input. COMMAND --help lists a command's options.)";

class Parser {
public:
    Parser() {
        app_.set_version_flag("--version", "sixspaces " SIXSPACES_VERSION);
        app_.footer(examples);
        app_.require_subcommand(0, 1);
        addScene(app_);

        CLI::App& matrices = addCommand(Command::Matrices, "matrices", "Print the matrices",
                                        "sixspaces matrices scene.json --matrix mvp --format csv -o mvp.csv");
        addScene(matrices);
        addOutput(matrices, "text, json, csv or latex");
        matrices.add_option("--matrix", arguments_.matrix,
                            "Only this one: model, view, projection, viewport, modelview or mvp");

        CLI::App& trace = addCommand(Command::Trace, "trace", "Follow points through the six spaces",
                                     "sixspaces trace --point 0,1.3,0.5 --point=-1,0,0 --set projection.fovy=60");
        addScene(trace);
        addOutput(trace, "text or json");
        addPoint(trace, "A point of model space; may be repeated");
        trace.add_flag("--all", arguments_.allVertices, "Every vertex of the object")
            ->excludes("--point", "--vertex");

        CLI::App& render = addCommand(Command::Render, "render", "Draw a PNG of the panes",
                                      "sixspaces render scene.json --pane ndc --size 1200x900 -o ndc.png");
        addScene(render);
        render.add_option("-o,--output", arguments_.output, "The .png file to write")
            ->type_name("PATH")
            ->required();
        render.add_option("--pane", arguments_.pane,
                          "all, model, world, view, clip, ndc, device, step, compare, conventions, basis, "
                          "triangles, flat, clipping, depth, backwards, or image: the bare framebuffer");
        render
            .add_option("--at", arguments_.at,
                        "For --pane step: from 1 (model) to 6 (device), or any moment between")
            ->type_name("T");
        render.add_option("--size", arguments_.size, "In pixels")->type_name("WxH");
        addPoint(render, "The point to mark, in model space");
        render.add_flag("--dark", arguments_.dark, "Use the dark theme");
        render.add_flag("--no-equations", arguments_.withoutEquations, "Pictures only");

        CLI::App& info =
            addCommand(Command::Info, "info", "Describe a model", "sixspaces info teapot.stl --format json");
        info.add_option("MODEL", arguments_.file, "A model file")->required();
        addOutput(info, "text or json");

        CLI::App& clip = addCommand(Command::Clip, "clip", "List what clipping leaves of each face and line",
                                    "sixspaces clip --set projection.near=4");
        addScene(clip);
        addOutput(clip, "text or json");

        CLI::App& unproject = addCommand(Command::Unproject, "unproject", "Run the pipeline backwards from a pixel",
                                         "sixspaces unproject --pixel 312.5,431.5 --depth 0.48");
        addScene(unproject);
        addOutput(unproject, "text or json");
        unproject.add_option("--pixel", arguments_.pixel, "Device coordinates; centres are at the halves")
            ->type_name("X,Y")
            ->required();
        unproject.add_option("--depth", arguments_.depth, "From 0 to 1; picks one point of the ray")
            ->type_name("D");

        addOutput(addCommand(Command::Lessons, "lessons", "List the lessons", "sixspaces lessons"), "text or json");
        addCommand(Command::Keys, "keys", "List the keys that --set and scene files take", "sixspaces keys");
    }

    std::variant<Arguments, int> parse(int argc, char** argv) {
        try {
            if (argc > 1) refuseMistypedCommand(argv[1]);
            app_.parse(argc, argv);
            return arguments_;
        } catch (const CLI::Success& done) {
            return app_.exit(done);
        } catch (const CLI::ParseError& error) {
            std::cerr << "sixspaces: " << error.what() << " (see --help)\n";
            return exitBadInput;
        }
    }

private:
    CLI::App& addCommand(Command command, const char* name, const char* summary, const char* example) {
        names_.emplace_back(name);
        CLI::App& added = *app_.add_subcommand(name, summary);
        added.footer(std::string("Example:\n  ") + example);
        added.callback([this, command] { arguments_.command = command; });
        return added;
    }

    void addScene(CLI::App& command) {
        command.add_option("FILE", arguments_.file, "A scene or a model. Without it, the opening scene");
        command.add_option("--set", arguments_.settings, "Change the scene; may be repeated. See: sixspaces keys")
            ->type_name("KEY=VALUE")
            ->allow_extra_args(false);
        command.add_option("--lesson", arguments_.lesson, "In place of FILE. See: sixspaces lessons")
            ->type_name("ID")
            ->excludes("FILE");
        command.add_option("--step", arguments_.step, "Of the lesson, from 1")->type_name("N");
        command.add_option("--object", arguments_.object, "The object whose model space is meant")
            ->type_name("NAME");
    }

    void addOutput(CLI::App& command, const char* formats) {
        command.add_option("--format", arguments_.format, formats);
        command.add_option("-o,--output", arguments_.output, "Write here, not to standard output")
            ->type_name("PATH");
    }

    void addPoint(CLI::App& command, const char* help) {
        command.add_option("--point", arguments_.points, help)->type_name("X,Y,Z[,W]")->allow_extra_args(false);
        command.add_option("--vertex", arguments_.vertex, "A vertex of the object, from 0")
            ->type_name("N")
            ->excludes("--point");
    }

    /// It would otherwise be taken for a file to open.
    void refuseMistypedCommand(const std::string& word) const {
        std::error_code ignored;
        const bool couldBeFile =
            word.find_first_of("./\\") != std::string::npos || std::filesystem::exists(word, ignored);
        if (word.starts_with('-') || couldBeFile || std::ranges::count(names_, word) != 0) return;
        throw CLI::ParseError(unknownName("command", word, names_), exitBadInput);
    }

    CLI::App app_{"Six Spaces shows one scene in model, world, view, clip, NDC and device space.", "sixspaces"};
    Arguments arguments_;
    std::vector<std::string> names_;
};

} // namespace

std::variant<Arguments, int> parseArguments(int argc, char** argv) {
    return Parser().parse(argc, argv);
}

} // namespace sixspaces
