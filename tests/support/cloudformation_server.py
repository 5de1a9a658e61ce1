"""moto on loopback, taught to expand SAM templates. Prints its port, then serves.

A script for the Python in .tools/sam, which has Amazon's own translator.
"""

import json
import logging
from urllib.parse import urlparse

from moto.cloudformation.models import ChangeSet
from moto.cloudformation.responses import CloudFormationResponse
from moto.s3.models import s3_backends
from moto.server import DomainDispatcherApplication, create_backend_app
from samtranslator.translator.transform import transform
from samtranslator.yaml_helper import yaml_parse
from werkzeug.serving import make_server


def expanded_template(self, url):
    """Does what CloudFormation does on meeting `Transform`, and moto does not."""
    bucket, key = urlparse(url).path.lstrip("/").split("/", 1)
    text = s3_backends[self.current_account][self.partition].get_object(bucket, key).value
    return json.dumps(transform(yaml_parse(text.decode()), {}, None))


def apply_with_outputs(self):
    """moto's own change sets leave a stack without its conditions and outputs."""
    stack = self.stack
    if self.change_set_type == "UPDATE":
        stack.update(self.template, parameters=self.parameters)
        return
    stack.template, stack.template_dict = self.template, self.template_dict
    stack.resource_map = stack._create_resource_map()
    stack.output_map = stack._create_output_map()
    stack.create_resources()


if __name__ == "__main__":
    ChangeSet.apply = apply_with_outputs
    CloudFormationResponse._get_stack_from_s3_url = expanded_template
    logging.getLogger("werkzeug").setLevel(logging.ERROR)
    server = make_server("127.0.0.1", 0, DomainDispatcherApplication(create_backend_app))
    print(server.port, flush=True)
    server.serve_forever()
