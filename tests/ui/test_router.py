from inspect import Parameter, signature

from game.ui import router
from game.ui.scenes import destinations


def test_every_destination_has_a_scene():
    named = {each for each in vars(destinations).values() if hasattr(each, "_asdict")}
    assert named == set(router.SCENES)


def test_a_scene_takes_its_destinations_fields_and_asks_only_for_services(play):
    services = play().app.services
    for kind in router.SCENES:
        parameters = signature(router.scene_class(kind)).parameters
        assert set(kind._fields) <= set(parameters), kind
        for name, parameter in parameters.items():
            if name not in kind._fields and parameter.default is Parameter.empty:
                assert isinstance(services[name], parameter.annotation), kind
