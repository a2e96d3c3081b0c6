package samovar.kettle;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import samovar.model.Step;
import samovar.net.Pair;
import samovar.net.http.Access;
import samovar.net.http.Availability;
import samovar.steps.network.Address;
import samovar.steps.network.HttpGet;
import samovar.steps.network.HttpPost;
import samovar.steps.network.ReplyFields;
import samovar.steps.network.RestClient;
import samovar.steps.network.ServiceAvailable;

/** Translates the steps that call web services and send mail. */
final class NetworkSteps {
  static final Map<String, StepTranslator> TYPES =
      Map.of(
          "Mail", MailTags::step,
          "MailInput", MailboxTags::step,
          "Rest", NetworkSteps::rest,
          "HTTP", NetworkSteps::get,
          "HTTPPOST", NetworkSteps::post,
          "WebServiceAvailable",
              (step, file) ->
                  new ServiceAvailable(
                      step.text("urlField"), step.text("resultfieldname"), availability(step)));

  private NetworkSteps() {}

  static Availability availability(Tag tag) {
    return new Availability(tag.text("connectTimeOut"), tag.text("readTimeOut"));
  }

  private static Step rest(Tag step, KettleFile file) {
    String method = step.text("method");
    // The dialog greys out what a method does not take, and the file keeps it.
    boolean isOpen = step.flag("dynamicMethod") || !method.matches("[A-Z]*");
    boolean hasBody = isOpen || RestClient.takesBody(method);
    boolean hasParameters = hasBody || method.equals("DELETE");
    return new RestClient(
        address(step),
        method,
        CommonTags.fieldIf(step, "dynamicMethod", "methodFieldName"),
        hasParameters ? step.map("parameters/parameter", NetworkSteps::restPair) : List.of(),
        hasParameters
            ? step.map("matrixParameters/matrixParameter", NetworkSteps::restPair)
            : List.of(),
        step.map("headers/header", NetworkSteps::restPair),
        hasBody ? step.text("bodyField") : "",
        contentType(step.text("applicationType")),
        access(step),
        step.text("trustStoreFile"),
        step.text("trustStorePassword"),
        results(step));
  }

  private static String contentType(String choice) {
    return switch (choice) {
      case "XML" -> "application/xml";
      case "JSON" -> "application/json";
      case "OCTET STREAM" -> "application/octet-stream";
      case "XHTML" -> "application/xhtml+xml";
      case "FORM URLENCODED" -> "application/x-www-form-urlencoded";
      case "ATOM XML" -> "application/atom+xml";
      case "SVG XML" -> "application/svg+xml";
      case "TEXT XML" -> "text/xml";
      default -> "text/plain";
    };
  }

  private static Step get(Tag step, KettleFile file) {
    return new HttpGet(
        address(step),
        step.map("lookup/arg", NetworkSteps::pair),
        step.map("lookup/header", NetworkSteps::pair),
        step.text("encoding"),
        access(step),
        results(step));
  }

  private static Step post(Tag step, KettleFile file) {
    List<Pair> form = new ArrayList<>();
    List<Pair> headers = new ArrayList<>();
    for (Tag argument : step.all("lookup/arg")) {
      (argument.flag("header") ? headers : form).add(pair(argument));
    }
    return new HttpPost(
        address(step),
        step.text("requestEntity"),
        step.flag("postafile"),
        List.copyOf(form),
        step.map("lookup/query", NetworkSteps::pair),
        List.copyOf(headers),
        step.text("encoding"),
        access(step),
        results(step));
  }

  private static Pair restPair(Tag tag) {
    return new Pair(tag.text("name"), tag.text("field"));
  }

  private static Pair pair(Tag tag) {
    return new Pair(tag.text("parameter"), tag.text("name"));
  }

  private static Address address(Tag step) {
    String field = CommonTags.fieldIf(step, "urlInField", "urlField");
    return new Address(field, field.isEmpty() ? step.text("url") : "");
  }

  private static Access access(Tag step) {
    return new Access(
        step.text("httpLogin"),
        step.text("httpPassword"),
        step.text("proxyHost"),
        step.text("proxyPort"),
        "",
        step.text("connectionTimeout"),
        step.text("socketTimeout"));
  }

  private static ReplyFields results(Tag step) {
    Tag result = step.child("result");
    return new ReplyFields(
        result.text("name"),
        result.text("code"),
        result.text("response_time"),
        result.text("response_header"));
  }
}
