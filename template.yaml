AWSTemplateFormatVersion: "2010-09-09"
Transform: AWS::Serverless-2016-10-31
Description: The functions, tables and alarms behind the TileTrek and Prehistoric Escape skills

Parameters:
  TileTrekSkillId:
    Type: String
    Description: The only skill that may call the TileTrek function
    AllowedPattern: amzn1\.ask\.skill\.[0-9a-f-]{36}
    ConstraintDescription: must be an Alexa skill id
  PrehistoricEscapeSkillId:
    Type: String
    Description: The only skill that may call the Prehistoric Escape function
    AllowedPattern: amzn1\.ask\.skill\.[0-9a-f-]{36}
    ConstraintDescription: must be an Alexa skill id
  AlarmEmail:
    Type: String
    Default: ""
    Description: Who is told of an alarm (optional)
    AllowedPattern: ^$|^[^@\s]+@[^@\s]+$
    ConstraintDescription: must be an email address, or empty
  Dashboard:
    Type: String
    Default: "false"
    Description: Whether to make a CloudWatch dashboard, which costs $3 a month after the first three
    AllowedValues: ["true", "false"]
  LogRetentionDays:
    Type: Number
    Default: 30
    Description: How long logs are kept; the privacy policy states this figure
    AllowedValues: [7, 14, 30, 60, 90, 180, 365]

Conditions:
  HasAlarmEmail: !Not [!Equals [!Ref AlarmEmail, ""]]
  HasDashboard: !Equals [!Ref Dashboard, "true"]

Globals:
  Function:
    Runtime: python3.13
    Architectures: [x86_64]
    # CPU follows memory, and a cold start is all CPU.
    MemorySize: 1024
    # Alexa gives up after 8 seconds.
    Timeout: 7

# Tables have generated names and RetainExceptOnCreate: they outlive the stack, yet a first
# deployment that rolls back leaves nothing in the way of the next.
Resources:
  AlarmTopic:
    Type: AWS::SNS::Topic

  AlarmSubscription:
    Type: AWS::SNS::Subscription
    Condition: HasAlarmEmail
    Properties:
      TopicArn: !Ref AlarmTopic
      Protocol: email
      Endpoint: !Ref AlarmEmail

  # TileTrek

  # `sam build` runs this clone's Makefile, since its own Python builder strips bytecode. It first
  # copies ProjectRootDirectory, which must exist in a new clone, as CodeUri does not.
  TileTrekFunction:
    Type: AWS::Serverless::Function
    Metadata:
      BuildMethod: makefile
      ContextPath: .
      WorkingDirectory: .
      ProjectRootDirectory: lambda
    Properties:
      Description: The TileTrek skill
      CodeUri: build/lambda
      Handler: tiletrek.skill.lambda_handler
      Role: !GetAtt TileTrekRole.Arn
      LoggingConfig:
        LogGroup: !Ref TileTrekLogs
        # The code prints its own JSON lines, which CloudWatch must receive as they are.
        LogFormat: Text
      Environment:
        Variables:
          SKILL_ID: !Ref TileTrekSkillId
          SAVES_TABLE: !Ref TileTrekSavesTable
          RECORDS_TABLE: !Ref TileTrekRecordsTable
      Events:
        Alexa:
          Type: AlexaSkill
          Properties:
            SkillId: !Ref TileTrekSkillId

  # A role of our own, because the one that SAM makes may write to every log group. IAM allows a
  # transaction by the PutItem and DeleteItem inside it.
  TileTrekRole:
    Type: AWS::IAM::Role
    Properties:
      AssumeRolePolicyDocument:
        Version: "2012-10-17"
        Statement:
          - Effect: Allow
            Principal:
              Service: lambda.amazonaws.com
            Action: sts:AssumeRole
      Policies:
        - PolicyName: play
          PolicyDocument:
            Version: "2012-10-17"
            Statement:
              - Effect: Allow
                Action:
                  - dynamodb:BatchGetItem
                  - dynamodb:DeleteItem
                  - dynamodb:GetItem
                  - dynamodb:PutItem
                Resource: !GetAtt TileTrekSavesTable.Arn
              - Effect: Allow
                Action:
                  - dynamodb:BatchGetItem
                  - dynamodb:DeleteItem
                  - dynamodb:PutItem
                Resource: !GetAtt TileTrekRecordsTable.Arn
              - Effect: Allow
                Action:
                  - logs:CreateLogStream
                  - logs:PutLogEvents
                Resource: !GetAtt TileTrekLogs.Arn

  TileTrekSavesTable:
    Type: AWS::DynamoDB::Table
    DeletionPolicy: RetainExceptOnCreate
    UpdateReplacePolicy: Retain
    Properties:
      BillingMode: PAY_PER_REQUEST
      AttributeDefinitions:
        - {AttributeName: id, AttributeType: S}
      KeySchema:
        - {AttributeName: id, KeyType: HASH}
      PointInTimeRecoverySpecification:
        PointInTimeRecoveryEnabled: true
      # Only the empty household that a deletion leaves carries this attribute.
      TimeToLiveSpecification:
        AttributeName: expires_at
        Enabled: true

  TileTrekRecordsTable:
    Type: AWS::DynamoDB::Table
    DeletionPolicy: RetainExceptOnCreate
    UpdateReplacePolicy: Retain
    Properties:
      BillingMode: PAY_PER_REQUEST
      AttributeDefinitions:
        - {AttributeName: id, AttributeType: S}
      KeySchema:
        - {AttributeName: id, KeyType: HASH}
      PointInTimeRecoverySpecification:
        PointInTimeRecoveryEnabled: true
      # A day's scores, a club and a club's code carry this attribute.
      TimeToLiveSpecification:
        AttributeName: expires_at
        Enabled: true

  TileTrekLogs:
    Type: AWS::Logs::LogGroup
    DeletionPolicy: Delete
    UpdateReplacePolicy: Delete
    Properties:
      RetentionInDays: !Ref LogRetentionDays

  TileTrekCrashAlarm:
    Type: AWS::CloudWatch::Alarm
    Properties:
      AlarmDescription: TileTrek crashed or timed out, so a player got no answer
      Namespace: AWS/Lambda
      MetricName: Errors
      Dimensions:
        - Name: FunctionName
          Value: !Ref TileTrekFunction
      Statistic: Sum
      Period: 300
      EvaluationPeriods: 1
      Threshold: 1
      ComparisonOperator: GreaterThanOrEqualToThreshold
      TreatMissingData: notBreaching
      AlarmActions: [!Ref AlarmTopic]

  # A handled fault is not a Lambda error. The namespace keeps each stage's count apart.
  TileTrekLoggedErrors:
    Type: AWS::Logs::MetricFilter
    Properties:
      LogGroupName: !Ref TileTrekLogs
      FilterPattern: '{ $.level = "ERROR" }'
      MetricTransformations:
        - MetricNamespace: !Sub GridGames/${AWS::StackName}
          MetricName: TileTrekLoggedErrors
          MetricValue: "1"

  TileTrekLoggedErrorAlarm:
    Type: AWS::CloudWatch::Alarm
    Properties:
      AlarmDescription: TileTrek logged an exception, a storage failure or a fault that Alexa reported
      Namespace: !Sub GridGames/${AWS::StackName}
      MetricName: TileTrekLoggedErrors
      Statistic: Sum
      Period: 300
      EvaluationPeriods: 1
      Threshold: 1
      ComparisonOperator: GreaterThanOrEqualToThreshold
      TreatMissingData: notBreaching
      AlarmActions: [!Ref AlarmTopic]

  # A throttled call never starts the function, so it is neither logged nor a Lambda error.
  TileTrekThrottleAlarm:
    Type: AWS::CloudWatch::Alarm
    Properties:
      AlarmDescription: Lambda or DynamoDB throttled TileTrek
      Metrics:
        - {Id: throttles, Expression: SUM(METRICS())}
        - Id: calls
          ReturnData: false
          MetricStat:
            Metric:
              Namespace: AWS/Lambda
              MetricName: Throttles
              Dimensions: [{Name: FunctionName, Value: !Ref TileTrekFunction}]
            Stat: Sum
            Period: 300
        - Id: saves_reads
          ReturnData: false
          MetricStat:
            Metric:
              Namespace: AWS/DynamoDB
              MetricName: ReadThrottleEvents
              Dimensions: [{Name: TableName, Value: !Ref TileTrekSavesTable}]
            Stat: Sum
            Period: 300
        - Id: saves_writes
          ReturnData: false
          MetricStat:
            Metric:
              Namespace: AWS/DynamoDB
              MetricName: WriteThrottleEvents
              Dimensions: [{Name: TableName, Value: !Ref TileTrekSavesTable}]
            Stat: Sum
            Period: 300
        - Id: records_reads
          ReturnData: false
          MetricStat:
            Metric:
              Namespace: AWS/DynamoDB
              MetricName: ReadThrottleEvents
              Dimensions: [{Name: TableName, Value: !Ref TileTrekRecordsTable}]
            Stat: Sum
            Period: 300
        - Id: records_writes
          ReturnData: false
          MetricStat:
            Metric:
              Namespace: AWS/DynamoDB
              MetricName: WriteThrottleEvents
              Dimensions: [{Name: TableName, Value: !Ref TileTrekRecordsTable}]
            Stat: Sum
            Period: 300
      EvaluationPeriods: 1
      Threshold: 1
      ComparisonOperator: GreaterThanOrEqualToThreshold
      TreatMissingData: notBreaching
      AlarmActions: [!Ref AlarmTopic]

  # Prehistoric Escape

  PrehistoricEscapeFunction:
    Type: AWS::Serverless::Function
    Metadata:
      BuildMethod: makefile
      ContextPath: .
      WorkingDirectory: .
      ProjectRootDirectory: lambda
    Properties:
      Description: The Prehistoric Escape skill
      CodeUri: build/lambda
      Handler: prehistoric_escape.skill.lambda_handler
      Role: !GetAtt PrehistoricEscapeRole.Arn
      LoggingConfig:
        LogGroup: !Ref PrehistoricEscapeLogs
        LogFormat: Text
      Environment:
        Variables:
          SKILL_ID: !Ref PrehistoricEscapeSkillId
          SAVES_TABLE: !Ref PrehistoricEscapeSavesTable
          RECORDS_TABLE: !Ref PrehistoricEscapeRecordsTable
      Events:
        Alexa:
          Type: AlexaSkill
          Properties:
            SkillId: !Ref PrehistoricEscapeSkillId

  PrehistoricEscapeRole:
    Type: AWS::IAM::Role
    Properties:
      AssumeRolePolicyDocument:
        Version: "2012-10-17"
        Statement:
          - Effect: Allow
            Principal:
              Service: lambda.amazonaws.com
            Action: sts:AssumeRole
      Policies:
        - PolicyName: play
          PolicyDocument:
            Version: "2012-10-17"
            Statement:
              - Effect: Allow
                Action:
                  - dynamodb:BatchGetItem
                  - dynamodb:DeleteItem
                  - dynamodb:GetItem
                  - dynamodb:PutItem
                Resource: !GetAtt PrehistoricEscapeSavesTable.Arn
              - Effect: Allow
                Action:
                  - dynamodb:BatchGetItem
                  - dynamodb:DeleteItem
                  - dynamodb:PutItem
                Resource: !GetAtt PrehistoricEscapeRecordsTable.Arn
              - Effect: Allow
                Action:
                  - logs:CreateLogStream
                  - logs:PutLogEvents
                Resource: !GetAtt PrehistoricEscapeLogs.Arn

  PrehistoricEscapeSavesTable:
    Type: AWS::DynamoDB::Table
    DeletionPolicy: RetainExceptOnCreate
    UpdateReplacePolicy: Retain
    Properties:
      BillingMode: PAY_PER_REQUEST
      AttributeDefinitions:
        - {AttributeName: id, AttributeType: S}
      KeySchema:
        - {AttributeName: id, KeyType: HASH}
      PointInTimeRecoverySpecification:
        PointInTimeRecoveryEnabled: true
      # Only the empty household that a deletion leaves carries this attribute.
      TimeToLiveSpecification:
        AttributeName: expires_at
        Enabled: true

  PrehistoricEscapeRecordsTable:
    Type: AWS::DynamoDB::Table
    DeletionPolicy: RetainExceptOnCreate
    UpdateReplacePolicy: Retain
    Properties:
      BillingMode: PAY_PER_REQUEST
      AttributeDefinitions:
        - {AttributeName: id, AttributeType: S}
      KeySchema:
        - {AttributeName: id, KeyType: HASH}
      PointInTimeRecoverySpecification:
        PointInTimeRecoveryEnabled: true
      # A day's scores, a club and a club's code carry this attribute.
      TimeToLiveSpecification:
        AttributeName: expires_at
        Enabled: true

  PrehistoricEscapeLogs:
    Type: AWS::Logs::LogGroup
    DeletionPolicy: Delete
    UpdateReplacePolicy: Delete
    Properties:
      RetentionInDays: !Ref LogRetentionDays

  PrehistoricEscapeCrashAlarm:
    Type: AWS::CloudWatch::Alarm
    Properties:
      AlarmDescription: Prehistoric Escape crashed or timed out, so a player got no answer
      Namespace: AWS/Lambda
      MetricName: Errors
      Dimensions:
        - Name: FunctionName
          Value: !Ref PrehistoricEscapeFunction
      Statistic: Sum
      Period: 300
      EvaluationPeriods: 1
      Threshold: 1
      ComparisonOperator: GreaterThanOrEqualToThreshold
      TreatMissingData: notBreaching
      AlarmActions: [!Ref AlarmTopic]

  PrehistoricEscapeLoggedErrors:
    Type: AWS::Logs::MetricFilter
    Properties:
      LogGroupName: !Ref PrehistoricEscapeLogs
      FilterPattern: '{ $.level = "ERROR" }'
      MetricTransformations:
        - MetricNamespace: !Sub GridGames/${AWS::StackName}
          MetricName: PrehistoricEscapeLoggedErrors
          MetricValue: "1"

  PrehistoricEscapeLoggedErrorAlarm:
    Type: AWS::CloudWatch::Alarm
    Properties:
      AlarmDescription: Prehistoric Escape logged an exception, a storage failure or a fault that Alexa reported
      Namespace: !Sub GridGames/${AWS::StackName}
      MetricName: PrehistoricEscapeLoggedErrors
      Statistic: Sum
      Period: 300
      EvaluationPeriods: 1
      Threshold: 1
      ComparisonOperator: GreaterThanOrEqualToThreshold
      TreatMissingData: notBreaching
      AlarmActions: [!Ref AlarmTopic]

  PrehistoricEscapeThrottleAlarm:
    Type: AWS::CloudWatch::Alarm
    Properties:
      AlarmDescription: Lambda or DynamoDB throttled Prehistoric Escape
      Metrics:
        - {Id: throttles, Expression: SUM(METRICS())}
        - Id: calls
          ReturnData: false
          MetricStat:
            Metric:
              Namespace: AWS/Lambda
              MetricName: Throttles
              Dimensions: [{Name: FunctionName, Value: !Ref PrehistoricEscapeFunction}]
            Stat: Sum
            Period: 300
        - Id: saves_reads
          ReturnData: false
          MetricStat:
            Metric:
              Namespace: AWS/DynamoDB
              MetricName: ReadThrottleEvents
              Dimensions: [{Name: TableName, Value: !Ref PrehistoricEscapeSavesTable}]
            Stat: Sum
            Period: 300
        - Id: saves_writes
          ReturnData: false
          MetricStat:
            Metric:
              Namespace: AWS/DynamoDB
              MetricName: WriteThrottleEvents
              Dimensions: [{Name: TableName, Value: !Ref PrehistoricEscapeSavesTable}]
            Stat: Sum
            Period: 300
        - Id: records_reads
          ReturnData: false
          MetricStat:
            Metric:
              Namespace: AWS/DynamoDB
              MetricName: ReadThrottleEvents
              Dimensions: [{Name: TableName, Value: !Ref PrehistoricEscapeRecordsTable}]
            Stat: Sum
            Period: 300
        - Id: records_writes
          ReturnData: false
          MetricStat:
            Metric:
              Namespace: AWS/DynamoDB
              MetricName: WriteThrottleEvents
              Dimensions: [{Name: TableName, Value: !Ref PrehistoricEscapeRecordsTable}]
            Stat: Sum
            Period: 300
      EvaluationPeriods: 1
      Threshold: 1
      ComparisonOperator: GreaterThanOrEqualToThreshold
      TreatMissingData: notBreaching
      AlarmActions: [!Ref AlarmTopic]

  # Both games

  # A function that times out writes no line of its own, so the last query looks for Lambda's.
  Overview:
    Type: AWS::CloudWatch::Dashboard
    Condition: HasDashboard
    Properties:
      DashboardBody: !Sub |
        {"start": "-P1D", "widgets": [
          {"type": "metric", "x": 0, "y": 0, "width": 12, "height": 6, "properties": {
            "title": "TileTrek: games", "region": "${AWS::Region}", "stat": "Sum", "period": 3600,
            "metrics": [
              ["GridGames", "GamesStarted", "skill", "tiletrek", "function", "${TileTrekFunction}"],
              ["GridGames", "GamesWon", "skill", "tiletrek", "function", "${TileTrekFunction}"],
              ["GridGames", "GamesLost", "skill", "tiletrek", "function", "${TileTrekFunction}"],
              ["GridGames", "ScoresPosted", "skill", "tiletrek", "function", "${TileTrekFunction}"],
              ["GridGames", "Fallbacks", "skill", "tiletrek", "function", "${TileTrekFunction}"]]}},
          {"type": "metric", "x": 0, "y": 6, "width": 12, "height": 6, "properties": {
            "title": "TileTrek: faults", "region": "${AWS::Region}", "stat": "Sum", "period": 3600,
            "metrics": [
              ["GridGames/${AWS::StackName}", "TileTrekLoggedErrors"],
              ["GridGames", "StorageFailures", "skill", "tiletrek", "function", "${TileTrekFunction}"],
              ["AWS/Lambda", "Errors", "FunctionName", "${TileTrekFunction}"],
              ["AWS/Lambda", "Throttles", "FunctionName", "${TileTrekFunction}"]]}},
          {"type": "metric", "x": 0, "y": 12, "width": 12, "height": 6, "properties": {
            "title": "TileTrek: milliseconds a request", "region": "${AWS::Region}", "stat": "p50", "period": 3600,
            "metrics": [
              ["AWS/Lambda", "Duration", "FunctionName", "${TileTrekFunction}", {"stat": "p50", "label": "p50"}],
              ["AWS/Lambda", "Duration", "FunctionName", "${TileTrekFunction}", {"stat": "p99", "label": "p99"}],
              ["AWS/Lambda", "Duration", "FunctionName", "${TileTrekFunction}", {"stat": "Maximum", "label": "Maximum"}]]}},
          {"type": "metric", "x": 12, "y": 0, "width": 12, "height": 6, "properties": {
            "title": "Prehistoric Escape: games", "region": "${AWS::Region}", "stat": "Sum", "period": 3600,
            "metrics": [
              ["GridGames", "GamesStarted", "skill", "prehistoric-escape", "function", "${PrehistoricEscapeFunction}"],
              ["GridGames", "GamesWon", "skill", "prehistoric-escape", "function", "${PrehistoricEscapeFunction}"],
              ["GridGames", "GamesLost", "skill", "prehistoric-escape", "function", "${PrehistoricEscapeFunction}"],
              ["GridGames", "ScoresPosted", "skill", "prehistoric-escape", "function", "${PrehistoricEscapeFunction}"],
              ["GridGames", "Fallbacks", "skill", "prehistoric-escape", "function", "${PrehistoricEscapeFunction}"]]}},
          {"type": "metric", "x": 12, "y": 6, "width": 12, "height": 6, "properties": {
            "title": "Prehistoric Escape: faults", "region": "${AWS::Region}", "stat": "Sum", "period": 3600,
            "metrics": [
              ["GridGames/${AWS::StackName}", "PrehistoricEscapeLoggedErrors"],
              ["GridGames", "StorageFailures", "skill", "prehistoric-escape", "function", "${PrehistoricEscapeFunction}"],
              ["AWS/Lambda", "Errors", "FunctionName", "${PrehistoricEscapeFunction}"],
              ["AWS/Lambda", "Throttles", "FunctionName", "${PrehistoricEscapeFunction}"]]}},
          {"type": "metric", "x": 12, "y": 12, "width": 12, "height": 6, "properties": {
            "title": "Prehistoric Escape: milliseconds a request", "region": "${AWS::Region}", "stat": "p50", "period": 3600,
            "metrics": [
              ["AWS/Lambda", "Duration", "FunctionName", "${PrehistoricEscapeFunction}", {"stat": "p50", "label": "p50"}],
              ["AWS/Lambda", "Duration", "FunctionName", "${PrehistoricEscapeFunction}", {"stat": "p99", "label": "p99"}],
              ["AWS/Lambda", "Duration", "FunctionName", "${PrehistoricEscapeFunction}", {"stat": "Maximum", "label": "Maximum"}]]}},
          {"type": "log", "x": 0, "y": 18, "width": 12, "height": 6, "properties": {
            "title": "Misses by phase and locale", "region": "${AWS::Region}", "view": "table",
            "query": "SOURCE '${TileTrekLogs}' | SOURCE '${PrehistoricEscapeLogs}' | filter ispresent(phase) | stats sum(Fallbacks) as misses, count(*) as requests by skill, phase, locale | filter misses > 0 | sort misses desc"}},
          {"type": "log", "x": 12, "y": 18, "width": 12, "height": 6, "properties": {
            "title": "Latest faults", "region": "${AWS::Region}", "view": "table",
            "query": "SOURCE '${TileTrekLogs}' | SOURCE '${PrehistoricEscapeLogs}' | filter level = 'ERROR' or @message like /Status: (timeout|error)|Task timed out/ | fields @timestamp, skill, intent, phase, alexa, error.type, storage.0, @message | sort @timestamp desc | limit 50"}}
        ]}

Outputs:
  TileTrekFunctionArn:
    Value: !GetAtt TileTrekFunction.Arn
  TileTrekSavesTableName:
    Value: !Ref TileTrekSavesTable
  TileTrekRecordsTableName:
    Value: !Ref TileTrekRecordsTable
  TileTrekLogsName:
    Value: !Ref TileTrekLogs
  PrehistoricEscapeFunctionArn:
    Value: !GetAtt PrehistoricEscapeFunction.Arn
  PrehistoricEscapeSavesTableName:
    Value: !Ref PrehistoricEscapeSavesTable
  PrehistoricEscapeRecordsTableName:
    Value: !Ref PrehistoricEscapeRecordsTable
  PrehistoricEscapeLogsName:
    Value: !Ref PrehistoricEscapeLogs
  AlarmTopicArn:
    Value: !Ref AlarmTopic
  DashboardName:
    Condition: HasDashboard
    Value: !Ref Overview
